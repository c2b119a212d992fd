"""Links that are meant for other people's devices."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def shared_url(request: HttpRequest, path: str) -> str:
    """The address that others should use, even if this browser came by `localhost`."""
    own = request.build_absolute_uri(path)
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if settings.NETWORK_URL and not others_can_reach(own):
        return f"{settings.NETWORK_URL}{path}"
    return own


def others_can_reach(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not (ip_address(host).is_loopback or ip_address(host).is_unspecified)
    except ValueError:
        return host.rpartition(".")[2] != "localhost"
