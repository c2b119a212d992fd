"""What daily games share: the visitor's streak, and how they and the others did."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import ClassVar, NamedTuple

from django.utils import timezone

DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    longest: int


class Result(NamedTuple):
    """One of the visitor's finished daily games."""

    day: date
    score: int
    ended_on: date
    ended_late: bool

    def follows(self, other: "Result") -> bool:
        """A change of time zone can skip a day's game, so the days of playing count too."""
        return DAY in {self.day - other.day, self.ended_on - other.ended_on}


class Row(NamedTuple):
    """A row of the histogram."""

    label: str
    my_days: int
    players: int
    is_mine: bool


class Statistics:
    """Up to today for the visitor. For everyone, on `day`, once the visitor has finished it."""

    gave_up: ClassVar[int]  # In place of a score.
    rows: ClassVar[Sequence[int]]  # A score from each row of the histogram, the best first.

    def __init__(self, visitor: str, day: date) -> None:
        self.day = day
        self.results = {result.day: result for result in self.results_of(visitor)}

    # What a game supplies.

    def results_of(self, visitor: str) -> Iterable[Result]:
        raise NotImplementedError

    def tallies(self) -> Iterable[tuple[int, int]]:
        """Each score of the day, and how many players had it."""
        raise NotImplementedError

    def beats(self, score: int, other: int) -> bool:
        """Neither gave up."""
        raise NotImplementedError

    def label(self, score: int) -> str:
        """Of its row in the histogram."""
        raise NotImplementedError

    # What every daily game shows.

    @cached_property
    def everyone(self) -> Mapping[int, int]:
        return dict(self.tallies()) if self.day in self.results else {}

    @property
    def is_today(self) -> bool:
        return self.day == timezone.localdate()

    @property
    def next_day_at(self) -> datetime:
        return timezone.make_aware(datetime.combine(self.day + DAY, time.min))

    @property
    def streak(self) -> Streak:
        """Days in a row with a game finished on its day. Today breaks it only by giving up."""
        length, longest, last = 0, 0, None
        for result in sorted(each for each in self.results.values() if not each.ended_late):
            before = length if last and result.follows(last) else 0
            length = 0 if result.score == self.gave_up else before + 1
            longest, last = max(longest, length), result
        is_alive = last and max(last.day, last.ended_on) >= timezone.localdate() - DAY
        return Streak(length if is_alive else 0, longest)

    @property
    def other_players(self) -> int:
        return max(sum(self.everyone.values()) - 1, 0)

    @property
    def beaten(self) -> int:
        """The players who did worse than the visitor, or gave up."""
        if self.day not in self.results or (mine := self.results[self.day].score) == self.gave_up:
            return 0
        scores = self.everyone.items()
        return sum(n for score, n in scores if score == self.gave_up or self.beats(mine, score))

    @cached_property
    def histogram(self) -> list[Row]:
        my_days = Counter(self.label(result.score) for result in self.results.values())
        players: Counter[str] = Counter()
        for score, count in self.everyone.items():
            players[self.label(score)] += count
        mine = self.label(self.results[self.day].score) if self.day in self.results else None
        labels = map(self.label, [*self.rows, self.gave_up])
        return [Row(label, my_days[label], players[label], label == mine) for label in labels]

    @property
    def most_days(self) -> int:
        return max(row.my_days for row in self.histogram)

    @property
    def most_players(self) -> int:
        return max(row.players for row in self.histogram)
