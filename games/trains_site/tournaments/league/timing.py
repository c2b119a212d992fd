"""When a league ends, how long that will take, and which bots hold it up."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from django.utils import timezone

from games.common.phrases import phrase, plural
from games.trains.league.parallel import Played
from games.trains_site.tournaments.models import Tournament

TIME_TO_FINISH = timedelta(seconds=3)  # Play stops this early, for the standings to be on time.
SLOW_SECONDS = 1  # a game. Surveyor, the slowest house bot, takes a fraction of that.


class SlowBot(NamedTuple):
    name: str
    seconds: float  # a game


def stops_at(tournament: Tournament) -> datetime | None:
    return tournament.deadline - TIME_TO_FINISH if tournament.deadline else None


def is_time_up(tournament: Tournament) -> bool:
    stop = stops_at(tournament)
    return stop is not None and stop <= timezone.now()


def is_over(tournament: Tournament) -> bool:
    """There are no standings without a whole deal, so the first is played however late it is."""
    played = tournament.deals_played
    return played == tournament.deals or (played > 0 and is_time_up(tournament))


def seconds_left(tournament: Tournament) -> int:
    """Until its deadline."""
    now = timezone.now()
    return max(ceil(((tournament.deadline or now) - now).total_seconds()), 0)


def outlook(tournament: Tournament) -> str:
    """What to expect, at the pace so far."""
    if is_over(tournament):
        return phrase("Finishing…")
    if is_time_up(tournament):
        return phrase("Standings need a whole deal, so it plays on, and ends with the first.")
    if not (tournament.started and tournament.done):
        return phrase("Working out how long it will take…")
    now, stop = timezone.now(), stops_at(tournament)
    a_game = (now - tournament.started) / tournament.done
    needed = a_game * (tournament.total - tournament.done)
    if stop is None or now + needed <= stop:
        return _time_needed(needed)
    if deals := int(tournament.done + (stop - now) / a_game) // tournament.player_count:
        return plural(
            "About %(count)s deal will fit in the time.",
            "About %(count)s deals will fit in the time.",
            count=deals,
        )
    return phrase("The first deal may take longer than the time. It is played to its end.")


def add_work(tournament: Tournament, played: Iterable[Played]) -> None:
    for game in played:
        for key, more in game.work.items():
            seconds, games = tournament.bot_seconds.get(key, (0, 0))
            tournament.bot_seconds[key] = seconds + more, games + 1


def slow_bots(tournament: Tournament) -> list[SlowBot]:
    """The slowest first."""
    slow = (
        SlowBot(tournament.names.of(key), seconds / games)
        for key, (seconds, games) in tournament.bot_seconds.items()
        if seconds / games >= SLOW_SECONDS
    )
    return sorted(slow, key=lambda bot: -bot.seconds)


def _time_needed(time: timedelta) -> str:
    seconds = time.total_seconds()
    if seconds <= 55:
        return plural(
            "The rest will take about %(count)s second.",
            "The rest will take about %(count)s seconds.",
            count=5 * ceil(seconds / 5),
        )
    if seconds < 90 * 60:
        return plural(
            "The rest will take about %(count)s minute.",
            "The rest will take about %(count)s minutes.",
            count=round(seconds / 60),
        )
    return plural(
        "The rest will take about %(count)s hour.",
        "The rest will take about %(count)s hours.",
        count=round(seconds / 3600),
    )
