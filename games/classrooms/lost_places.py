"""Tells a browser that it has lost its place in a room."""

from contextlib import suppress

from django.contrib import messages
from django.db import Error
from django.http import HttpResponse
from django.shortcuts import redirect

from games.classrooms.models import LostPlace
from games.common.pages import Request, View

NOTICE = "Your teacher removed you, or moved you to another browser."


def lost_place_middleware(get_response: View) -> View:
    """A move goes straight to its game, which knows nothing of rooms and can only refuse it."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if response.status_code in {403, 404} and (place := _lost_place(request)):
            messages.warning(request, NOTICE)
            return redirect(place.room.join_url)
        return response

    return middleware


def _lost_place(request: Request) -> LostPlace | None:
    route = request.resolver_match
    if route is None or "game_id" not in route.kwargs:
        return None
    places = LostPlace.objects.filter(visitor=request.visitor, game_id=route.kwargs["game_id"])
    with suppress(Error):  # In an outage, the refusal stands.
        return places.first()
    return None
