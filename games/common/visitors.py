"""The cookies that tell one browser from another, and remember its names."""

from collections.abc import Iterable
from datetime import timedelta
from urllib.parse import quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.common.pages import Request

COOKIE = "visitor"
COOKIE_LIFETIME = timedelta(days=365)
NAME_ROLES = "name", "second_name"  # Each has a cookie.


def id_in_cookie(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(COOKIE, default=None)


def is_first_visit(request: Request) -> bool:
    """If so, the database holds nothing of this visitor's."""
    return COOKIE not in request.COOKIES


def delete_cookies(response: HttpResponse, names: Iterable[str]) -> None:
    for name in names:
        response.delete_cookie(name, samesite="Lax")


def remembered_name(request: Request, role: str = "name") -> str:
    """The name last given in this browser. `role` names the cookie, as for a second player."""
    return unquote(request.get_signed_cookie(role, default=None) or "")


def remember_name(response: HttpResponse, name: str, role: str = "name") -> None:
    set_lasting_cookie(response, role, quote(name))


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_signed_cookie(
        name,
        value,
        max_age=COOKIE_LIFETIME,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
