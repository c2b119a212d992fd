from collections.abc import Iterable

from django.utils import timezone
from django.utils.translation import gettext

from games.common import daily
from games.trains_site.play.daily_deals import RESIGNED, DailyEntry, Tally

STEP, TOP = 15, 75  # The histogram has a row for every STEP points, and one from TOP up.


class Statistics(daily.Statistics):
    gave_up = RESIGNED
    rows = range(TOP, -1, -STEP)

    def results_of(self, visitor: str) -> Iterable[daily.Result]:
        entries = DailyEntry.objects.filter(visitor=visitor)
        rows = entries.values_list("deal", "score", "ended", "ended_late")
        return [
            daily.Result(day, score, timezone.localdate(ended), is_late)
            for day, score, ended, is_late in rows
            if score is not None
        ]

    def tallies(self) -> Iterable[tuple[int, int]]:
        return Tally.objects.filter(deal=self.day).values_list("score", "players")

    def beats(self, score: int, other: int) -> bool:
        return score > other

    def label(self, score: int) -> str:
        if score == RESIGNED:
            return gettext("Resigned")
        if score < STEP:
            return f"< {STEP}"
        lowest = score - score % STEP
        return f"{TOP}+" if score >= TOP else f"{lowest}–{lowest + STEP - 1}"
