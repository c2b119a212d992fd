"""The names that forms are filled in with, so that nobody has to type to start a game."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse

from games.common.pages import Request
from games.common.visitors import remember_name, remembered_name

FIRST, SECOND = "Player 1", "Player 2"


def filled_in(request: Request) -> dict[str, str]:
    return {
        "name": remembered_name(request) or FIRST,
        "second_name": remembered_name(request, "second_name") or SECOND,
    }


def remember(response: HttpResponse, fields: Mapping[str, Any]) -> HttpResponse:
    """Remembers the names that someone typed, but not the default ones."""
    for role in ("name", "second_name"):
        if fields.get(role, "") not in {"", FIRST, SECOND}:
            remember_name(response, fields[role], role)
    return response
