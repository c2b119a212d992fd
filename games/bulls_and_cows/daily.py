"""The daily secret's statistics, in which a score is a number of guesses."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils import timezone

from games.bulls_and_cows.models import GAVE_UP, Game, Tally
from games.common import daily
from games.common.phrases import phrase

FEW, MANY = 3, 10  # The histogram has one row for up to FEW guesses, and one from MANY up.


class Statistics(daily.Statistics):
    gave_up = GAVE_UP
    rows = range(FEW, MANY + 1)

    def results_of(self, visitor: str) -> Iterable[daily.Result]:
        finished = Q(cracked_in__isnull=False) | Q(gave_up=True)
        games = Game.objects.filter(finished, visitor=visitor, puzzle__day__isnull=False)
        rows = games.values_list("puzzle__day", "cracked_in", "changed", "ended_late")
        return [
            daily.Result(day, cracked_in or GAVE_UP, timezone.localdate(ended), is_late)
            for day, cracked_in, ended, is_late in rows
            if day
        ]

    def tallies(self) -> Iterable[tuple[int, int]]:
        return Tally.objects.filter(puzzle__day=self.day).values_list("cracked_in", "players")

    def beats(self, score: int, other: int) -> bool:
        return score < other

    def label(self, score: int) -> str:
        if score == GAVE_UP:
            return phrase("Gave up")
        if score <= FEW:
            return f"1–{FEW}"
        return f"{MANY}+" if score >= MANY else str(score)
