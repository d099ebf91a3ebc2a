"""Which of a computer's addresses a lobby shows first."""

import ifaddr
import pytest

from net.transport.addresses import own_addresses


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "Ethernet 2": "192.168.56.1",
        "VMware Virtual Ethernet Adapter": "192.168.200.128",
        "Intel(R) Wi-Fi 6": "10.0.0.7",
        "eth1": "172.20.0.9",
    }
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_virtual_adapters_come_last():
    assert own_addresses() == ("172.20.0.9", "10.0.0.7", "192.168.56.1", "192.168.200.128")


def test_an_address_by_which_a_guest_has_come_is_first():
    assert own_addresses(proven={"10.0.0.7"})[0] == "10.0.0.7"
