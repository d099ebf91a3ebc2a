from pygame import Surface

from game.art.cache import SurfaceCache

SQUARE_BYTES = 10 * 10 * 4


def square():
    return Surface((10, 10), depth=32)


def test_the_surface_unused_for_longest_makes_room():
    cache = SurfaceCache(2 * SQUARE_BYTES)
    first, second = cache.get("first", square), cache.get("second", square)
    cache.get("first", square)
    cache.get("third", square)
    assert cache.used == 2 * SQUARE_BYTES
    assert cache.get("first", square) is first
    assert cache.get("second", square) is not second


def test_a_surface_beyond_the_budget_is_returned_but_not_kept():
    cache = SurfaceCache(SQUARE_BYTES - 1)
    assert cache.get("large", square).size == (10, 10)
    assert cache.used == 0
