"""Starting and ending a room's rounds, by the teacher or by the timer."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import Error, connection
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.classrooms import practice, totals
from games.classrooms.models import Room
from games.common.pages import Request, View, wants_partial
from games.common.refusal import Refusal

MAX_ROUNDS = 50


def start(room: Room, slug: str, minutes: int | None, chosen: dict[str, Any]) -> None:
    """Does nothing during a round, so a double click starts one."""
    with room.changing():
        if room.is_playing:
            return
        if room.round_number >= MAX_ROUNDS:
            raise Refusal(f"A room holds {MAX_ROUNDS} rounds. Open a new one to play on.")
        if slug not in room.playable:
            raise Refusal("A bot contest has a room to itself. Open a new room for this game.")
        practice.end_games(room, room.students.all())
        room.form_key = None  # The same form may have opened a room for the other game.
        room.activity_slug, room.is_playing = slug, True
        room.minutes = minutes = None if room.activity.stands_alone else minutes
        room.round_number += 1
        room.erased_in_round = 0
        new = room.rounds.create(number=room.round_number, activity_slug=slug)
        room.activity.start_round(new, chosen)
        room.ends_at = timezone.now() + timedelta(minutes=minutes) if minutes else None


def end(room: Room) -> None:
    """Ends the round that the caller saw, and never one that has started since."""
    number = room.round_number
    with room.changing():
        if not room.is_playing or room.round_number != number:
            return
        if room.live_round:
            absent = room.students.exclude(visitor__in=room.present())
            room.rounds.get(number=number).absent.set(absent)
        room.is_playing = False
        room.activity.end_round()
        room.ends_at = None
        totals.award_points(room)
    totals.store_figures(room, room.rounds.filter(number=number))  # Slow, so outside the lock.


def catch_up(room: Room) -> None:
    """Does what is due. No job runs a timer, so every request for a room calls this first."""
    with suppress(Refusal):  # Deleted just now, which the next page says.
        is_time_up = room.ends_at and room.ends_at <= timezone.now()
        if is_time_up or (room.is_playing and room.activity.is_round_over()):
            end(room)
        elif room.rounds_scored < room.rounds_ended:  # The first release stored no points.
            with room.changing():
                totals.award_points(room)


class TimerMiddleware(MiddlewareMixin):
    """A move goes straight to its game, so a round whose time is up must end before it."""

    def process_view(
        self, request: Request, view: View, args: Sequence[object], kwargs: dict[str, object]
    ) -> None:
        is_live_update = request.method == "GET" and wants_partial(request)
        if "game_id" in kwargs and not is_live_update:
            with suppress(Error):  # The view meets the outage too, and gets the page for it.
                for room in _out_of_time():
                    catch_up(room)


def _out_of_time() -> list[Room]:
    """Plain SQL, since every move on the site comes through here."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return list(Room.objects.raw("SELECT * FROM classrooms_room WHERE ends_at <= %s", [now]))
