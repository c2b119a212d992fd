"""Links that are meant for other people's devices."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

# Adapters of containers, virtual machines and VPNs, which no phone in the room is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "virtualbox", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale")


def shared_url(request: HttpRequest, path: str) -> str:
    """The address that others should use, even if this browser came by `localhost`."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    own = request.build_absolute_uri(path)
    if not others_can_reach(own) and (urls := network_urls()):
        return f"{urls[0]}{path}"
    return own


def network_urls() -> list[str]:
    """Where a shared site is on the local network, the likeliest first.

    Looked up each time, because a teacher may move to a hotspot while the site runs.
    """
    if settings.SHARED_PORT is None:
        return []
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL + _TUNNELS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda each: (each[1].is_link_local, each[0], not each[1].is_private))
    return [f"http://{ip}:{settings.SHARED_PORT}" for _, ip in found if not ip.is_loopback]


def others_can_reach(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not (ip_address(host).is_loopback or ip_address(host).is_unspecified)
    except ValueError:
        return host.rpartition(".")[2] != "localhost"
