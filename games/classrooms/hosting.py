"""Moves go straight to a game's own views, so those ask the game's room first."""

from collections.abc import Callable
from functools import wraps
from typing import Protocol

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from games.classrooms import rounds
from games.classrooms.models import LostPlace, Room
from games.common.pages import Request, View, wants_partial


class Game(Protocol):
    @property
    def room(self) -> Room | None: ...


Find = Callable[[str], Game | None]


def _not_found(request: Request) -> HttpResponse:
    raise Http404


def asks_room(find: Find, gone: View = _not_found) -> Callable[[View], View]:
    """Hands the view the game for its `game_id`. If there is no such game, `gone` answers.

    A room first ends a round whose time is up, and leads a browser that has lost its place back.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapped(request: Request, game_id: str) -> HttpResponse:
            is_move = request.method == "POST"
            try:
                game = find(game_id)
                if game and game.room and (is_move or not wants_partial(request)):
                    if not is_move and (way_back := _way_back(request, game_id)):
                        return way_back
                    if game.room.is_time_up:
                        rounds.catch_up(game.room)
                        game = find(game_id)
                return view(request, game) if game else gone(request)
            except Room.DoesNotExist:  # Deleted just now, with its games.
                raise Http404 from None
            except (Http404, PermissionDenied):  # The place may be lost even during a move.
                if way_back := _way_back(request, game_id):
                    return way_back
                raise

        return wrapped

    return decorate


def _way_back(request: Request, game_id: str) -> HttpResponse | None:
    place = LostPlace.objects.filter(visitor=request.visitor, game_id=game_id).first()
    if not place:
        return None
    has_moved = place.reason == LostPlace.Reason.MOVED
    return redirect(place.room.elsewhere_url if has_moved else place.room.join_url)
