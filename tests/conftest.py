"""Options that scale the quick random tests up to long runs."""


def pytest_addoption(parser):
    parser.addoption("--bot-games", type=int, default=30, help="games under random options")
    parser.addoption("--monkey", type=int, default=30, help="random acts on each screen")
