"""Leads a browser that has lost its place from that place's games back to the room."""

from contextlib import suppress

from django.db import Error
from django.http import HttpResponse
from django.shortcuts import redirect

from games.classrooms.models import LostPlace
from games.common.pages import Request, View, wants_partial
from games.common.visitors import is_first_visit


def lost_place_middleware(get_response: View) -> View:
    """A game knows nothing of rooms. It can only refuse the browser, or let it watch."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        is_page = request.method == "GET" and not wants_partial(request)
        if (is_page or response.status_code in {403, 404}) and (place := _lost_place(request)):
            return redirect(place.room.join_url)
        return response

    return middleware


def _lost_place(request: Request) -> LostPlace | None:
    route = request.resolver_match
    if route is None or "game_id" not in route.kwargs or route.app_name == "classrooms":
        return None
    if is_first_visit(request):
        return None
    places = LostPlace.objects.filter(visitor=request.visitor, game_id=route.kwargs["game_id"])
    with suppress(Error):  # In an outage, the game's own answer stands.
        return places.first()
    return None
