"""Starting and ending a room's rounds, by the teacher or by the timer."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.classrooms import practice, totals
from games.classrooms.activities import activity_of
from games.classrooms.models import Room
from games.common.phrases import phrase
from games.common.refusal import Refusal

MAX_ROUNDS = 50


def start(room: Room, slug: str, minutes: int | None, chosen: dict[str, Any]) -> None:
    """Does nothing during a round, so a double click starts one."""
    with room.changing():
        if room.is_playing:
            return
        if room.round_number >= MAX_ROUNDS:
            raise Refusal(
                phrase(
                    "A room holds %(limit)s rounds. Open a new one to play on.", limit=MAX_ROUNDS
                )
            )
        practice.end_games(room, room.students.all())
        room.form_key = None  # The same form may have opened a room for the other game.
        room.activity_slug, room.is_playing = slug, True
        room.minutes = minutes
        room.round_number += 1
        room.erased_in_round = 0
        new = room.rounds.create(number=room.round_number, activity_slug=slug)
        activity_of(room).start_round(new, chosen)
        room.ends_at = timezone.now() + timedelta(minutes=minutes) if minutes else None


def end(room: Room) -> None:
    """Ends the round that the caller saw, and never one that has started since."""
    number = room.round_number
    with room.changing():
        if not room.is_playing or room.round_number != number:
            return
        ended = room.rounds.get(number=number)
        ended.absent.set(room.students.exclude(visitor__in=room.present()))
        room.is_playing = False
        activity_of(room).end_round()
        room.ends_at = None
        totals.award_points(ended)
    totals.store_figures(ended)  # Slow, so outside the lock.


def catch_up(room: Room) -> None:
    """Ends a round that is due. No job runs a timer, so every request for a room calls this."""
    with suppress(Refusal):  # Deleted just now, which the next page says.
        if room.is_time_up:
            end(room)
