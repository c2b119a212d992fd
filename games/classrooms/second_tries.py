"""Gives a browser one game in a round, whatever name it joins under.

"Forget me" leaves nothing on the server to know a browser by. So the browser itself keeps the
number of the round that it has played in, for a day: that is the same for the whole class.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse

from games.classrooms.models import Room
from games.common.forms import number_up_to
from games.common.pages import Request


def played_round(request: Request, room: Room) -> int | None:
    return number_up_to(request.COOKIES.get(_cookie(room), ""), room.round_number)


def note_playing(response: HttpResponse, room: Room) -> None:
    response.set_cookie(
        _cookie(room),
        str(room.round_number),
        max_age=timedelta(days=1),
        path=reverse("classrooms:enter_code"),
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def allow(response: HttpResponse, room: Room) -> None:
    response.delete_cookie(_cookie(room), path=reverse("classrooms:enter_code"), samesite="Lax")


def _cookie(room: Room) -> str:
    return f"played_{room.code}"
