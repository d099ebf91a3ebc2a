"""This computer's own addresses, read from its adapters without sending anything."""

import re
from collections.abc import Container, Iterable
from ipaddress import IPv4Address

import ifaddr

from net.protocol import limits

LOOPBACK = "127.0.0.1"
_VIRTUAL_ADAPTER = re.compile(
    r"virtual|vmware|hyper-v|vpn|wireguard|tailscale|zerotier"
    r"|^(vbox|vmnet|virbr|docker|br-|bridge|veth|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)


def own_addresses(interface: str | None = None, proven: Container[str] = ()) -> tuple[str, ...]:
    """The likeliest first, after those by which guests have `proven` to come.

    Only loopback when there is no network, and only `interface` if it is set.
    """
    if interface:
        return (interface,)
    is_virtual = {
        ip.ip: bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    }
    ranked = sorted(likeliest_first(is_virtual), key=lambda ip: (ip not in proven, is_virtual[ip]))
    return tuple(ranked[: limits.ADDRESSES]) or (LOOPBACK,)


def likeliest_first(addresses: Iterable[str]) -> list[str]:
    """Home routers hand out 192.168, and keep .1 for themselves, as a virtual adapter does."""

    def doubt(address: str) -> tuple[int, ...]:
        ip = IPv4Address(address)
        return ip.is_loopback, ip.is_link_local, address.endswith(".1"), not ip.is_private, -int(ip)

    return sorted(addresses, key=doubt)
