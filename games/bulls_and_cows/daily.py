"""What a visitor is told about the daily secret: their streak, and how they and the others did."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.bulls_and_cows.models import GAVE_UP, Game, Tally

DAY = timedelta(days=1)
FEW, MANY = 3, 10  # The histogram has one row for up to FEW guesses, and one from MANY up.


class Streak(NamedTuple):
    current: int
    longest: int


class Result(NamedTuple):
    """One of the visitor's finished daily games."""

    day: date
    guesses: int  # Or GAVE_UP.
    ended_on: date
    ended_late: bool

    def follows(self, other: "Result") -> bool:
        """A change of time zone can skip a day's secret, so the days of playing count too."""
        return DAY in {self.day - other.day, self.ended_on - other.ended_on}


class Row(NamedTuple):
    """A row of the histogram."""

    label: str
    my_days: int
    players: int
    is_mine: bool


class Statistics:
    """Up to today for the visitor. For everyone, on `day`, once the visitor has finished it."""

    def __init__(self, visitor: str, day: date) -> None:
        finished = Q(cracked_in__isnull=False) | Q(gave_up=True)
        games = Game.objects.filter(finished, visitor=visitor, puzzle__day__isnull=False)
        self.day = day
        rows = games.values_list("puzzle__day", "cracked_in", "changed", "ended_late")
        self.results = {
            played: Result(played, cracked_in or GAVE_UP, timezone.localdate(ended), is_late)
            for played, cracked_in, ended, is_late in rows
            if played
        }
        tallies = Tally.objects.filter(puzzle__day=day).values_list("cracked_in", "players")
        self.everyone = dict(tallies) if day in self.results else {}

    @property
    def is_today(self) -> bool:
        return self.day == timezone.localdate()

    @property
    def next_secret_at(self) -> datetime:
        return timezone.make_aware(datetime.combine(self.day + DAY, time.min))

    @property
    def streak(self) -> Streak:
        """Days in a row with a secret cracked on its day. Today breaks it only by giving up."""
        length, longest, last = 0, 0, None
        for result in sorted(each for each in self.results.values() if not each.ended_late):
            before = length if last and result.follows(last) else 0
            length = 0 if result.guesses == GAVE_UP else before + 1
            longest, last = max(longest, length), result
        is_alive = last and max(last.day, last.ended_on) >= timezone.localdate() - DAY
        return Streak(length if is_alive else 0, longest)

    @property
    def other_players(self) -> int:
        return max(sum(self.everyone.values()) - 1, 0)

    @property
    def beaten(self) -> int:
        """The players who needed more guesses than the visitor, or gave up."""
        mine = self.results[self.day].guesses if self.day in self.results else GAVE_UP
        worse = (n for result, n in self.everyone.items() if result > mine or result == GAVE_UP)
        return 0 if mine == GAVE_UP else sum(worse)

    @property
    def histogram(self) -> list[Row]:
        my_days = Counter(_label(result.guesses) for result in self.results.values())
        players: Counter[str] = Counter()
        for result, count in self.everyone.items():
            players[_label(result)] += count
        mine = _label(self.results[self.day].guesses) if self.day in self.results else None
        labels = map(_label, [*range(FEW, MANY + 1), GAVE_UP])
        return [Row(label, my_days[label], players[label], label == mine) for label in labels]

    @property
    def most_days(self) -> int:
        return max(row.my_days for row in self.histogram)

    @property
    def most_players(self) -> int:
        return max(row.players for row in self.histogram)


def _label(result: int) -> str:
    if result == GAVE_UP:
        return "Gave up"
    if result <= FEW:
        return f"1–{FEW}"
    return f"{MANY}+" if result >= MANY else str(result)
