"""Tells one browser from another, with no account and no row in the database."""

from collections.abc import Mapping
from datetime import timedelta
from urllib.parse import quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.common.ids import new_id
from games.common.pages import Request, View

COOKIE = "visitor"
NAME_ROLES = "name", "second_name"  # Each has a cookie.


def visitor_middleware(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        known = id_in_cookie(request)
        request.visitor = known or new_id()
        response = get_response(request)
        # Every whole page renews the cookie, so that it expires only after a year away.
        if COOKIE not in response.cookies and (not known or not request.htmx):
            set_lasting_cookie(response, COOKIE, request.visitor)
        return response

    return middleware


def id_in_cookie(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(COOKIE, default=None)


def is_first_visit(request: Request) -> bool:
    """If so, the database holds nothing of this visitor's."""
    return COOKIE not in request.COOKIES


def replace_visitor(response: HttpResponse, visitor: str, names: Mapping[str, str]) -> None:
    """Makes the browser another visitor, with that visitor's `remembered_names`."""
    set_lasting_cookie(response, COOKIE, visitor)
    for role in NAME_ROLES:
        remember_name(response, names.get(role, ""), role)


def delete_cookies(response: HttpResponse) -> None:
    for name in (COOKIE, *NAME_ROLES):
        response.delete_cookie(name, samesite="Lax")


def remembered_names(request: Request) -> dict[str, str]:
    return {role: remembered_name(request, role) for role in NAME_ROLES}


def remembered_name(request: Request, role: str = "name") -> str:
    """The name last given in this browser. `role` names the cookie, as for a second player."""
    return unquote(request.get_signed_cookie(role, default=None) or "")


def remember_name(response: HttpResponse, name: str, role: str = "name") -> None:
    set_lasting_cookie(response, role, quote(name))


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_signed_cookie(
        name,
        value,
        max_age=timedelta(days=365),
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
