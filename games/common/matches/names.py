"""The names that forms are filled in with, so that nobody has to type to start a game."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse

from games.common.names import FIRST, SECOND, shown_name
from games.common.pages import Request
from games.common.phrases import translated
from games.common.visitors import remember_name, remembered_name


def filled_in(request: Request) -> dict[str, str]:
    return {
        "name": remembered_name(request) or translated(shown_name(FIRST)),
        "second_name": remembered_name(request, "second_name") or translated(shown_name(SECOND)),
    }


def remember(response: HttpResponse, fields: Mapping[str, Any]) -> HttpResponse:
    """Remembers the names that someone typed, but not the default ones."""
    for role in ("name", "second_name"):
        if fields.get(role, "") not in {"", FIRST, SECOND}:
            remember_name(response, fields[role], role)
    return response
