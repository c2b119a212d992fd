"""Tells each request whose it is."""

from django.db import Error
from django.http import HttpResponse

from games.common import visitors
from games.common.ids import new_id
from games.common.pages import Request, View
from gamesite.visitors.models import RetiredId


def visitor_middleware(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        known = visitors.id_in_cookie(request)
        current = known and _current_id(known)
        request.visitor = current or new_id()
        is_forgotten = known and not current  # On another device that shared this visitor.
        if is_forgotten:
            for role in visitors.NAME_ROLES:
                request.COOKIES.pop(role, None)
        response = get_response(request)
        if is_forgotten:
            visitors.delete_cookies(response, set(visitors.NAME_ROLES) - set(response.cookies))
        # Every whole page renews the cookie, so that it expires only after a year away.
        is_due = request.visitor != known or not request.htmx
        if is_due and visitors.COOKIE not in response.cookies:
            visitors.set_lasting_cookie(response, visitors.COOKIE, request.visitor)
        return response

    return middleware


def _current_id(known: str) -> str:
    try:
        return RetiredId.follow(known)
    except Error:
        return known  # The view meets the outage too, and gets the page for it.
