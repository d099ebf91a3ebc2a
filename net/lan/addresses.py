"""This computer's own addresses, read from its adapters without sending anything."""

from ipaddress import IPv4Address

import ifaddr

from net import limits

LOOPBACK = "127.0.0.1"


def own_addresses(interface: str | None = None) -> tuple[str, ...]:
    """The likeliest first; only loopback when there is no network, and only `interface` if set."""
    if interface:
        return (interface,)
    found = {
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    # Home routers hand out 192.168, while VPNs and virtual adapters prefer the lower ranges.
    ranked = sorted(found, key=lambda ip: (ip.is_link_local, not ip.is_private, -int(ip)))
    return tuple(str(ip) for ip in ranked if not ip.is_loopback)[: limits.ADDRESSES] or (LOOPBACK,)
