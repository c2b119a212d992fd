"""How each student is getting on, in the same few queries for a class of any size."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.classrooms.assignments.grading import Mark, marks
from games.classrooms.assignments.models import Assignment
from games.workshop.exercise import Exercise, Finding
from games.workshop.models import Bot, Run, Version

STUCK_AFTER_SAVES = 5  # in a row, none of which reached a new goal
STUCK_AFTER = timedelta(minutes=5)  # with an error that has not been mended


@dataclass(frozen=True)
class Progress:
    exercise: Exercise
    mark: Mark
    typed: datetime | None = None
    saved: Sequence[Version] = ()  # The last few, newest first.
    tried: Run | None = None  # The last game of Try.

    @property
    def version(self) -> Version | None:
        return self.saved[0] if self.saved else None

    @property
    def last_active(self) -> datetime | None:
        """None for a student who has not started."""
        asked = [task.asked for task in (self.version, self.tried) if task]
        return max(filter(None, [self.typed, *asked]), default=None)

    @property
    def reached(self) -> Sequence[str]:
        """By the last version with a whole verdict, so that the goals do not blink."""
        verdict = next((each.verdict for each in self._judged or self.saved), None)
        return verdict.reached if verdict else ()

    @property
    def is_late(self) -> bool:
        """The last saved version is not the one that counts."""
        return self.version != self.mark.version

    @property
    def error(self) -> Finding | None:
        """What went wrong in the newest text that has been saved or tried."""
        if isinstance(task := self._last_task, Run):
            return task.outcome.problem if task.outcome else None
        if task and (verdict := task.verdict):
            return verdict.problem or verdict.missed.get(self.exercise.goals[0].name)
        return None

    @property
    def stuck(self) -> str:
        """Why: "saves" or "error". Empty for a student who is not."""
        if len(self.reached) == len(self.exercise.goals):
            return ""
        counts = [len(each.verdict.reached) for each in self._judged if each.verdict]
        latest, before = counts[:STUCK_AFTER_SAVES], counts[STUCK_AFTER_SAVES:]
        if len(latest) == STUCK_AFTER_SAVES and max(latest) <= max(before[:1], default=0):
            return "saves"
        task = self._last_task
        return "error" if task and self.error and task.asked < timezone.now() - STUCK_AFTER else ""

    @property
    def _judged(self) -> list[Version]:
        return [each for each in self.saved if each.verdict and each.verdict.is_final]

    @property
    def _last_task(self) -> Version | Run | None:
        """A saved text's verdict says more than one game of it."""
        if self.tried and not (self.version and self.version.pk >= self.tried.version_id):
            return self.tried
        return self.version


def of_class(assignment: Assignment) -> list[Progress]:
    saved = Version.objects.filter(bot=OuterRef("pk"), is_saved=True).values("pk")
    tries = Run.objects.filter(bot=OuterRef("pk"), kind=Run.Kind.TRY, by_host=False).values("pk")
    # One more to compare those with, and one that may still be being judged.
    last_saved = [Subquery(saved[n : n + 1]) for n in range(STUCK_AFTER_SAVES + 2)]
    bots = Bot.objects.filter(work__assignment=assignment)
    rows = list(bots.values_list("pk", "version", "changed", Subquery(tries[:1]), *last_saved))

    typed = {bot: changed for bot, edits, changed, *_ in rows if edits}
    runs = Run.objects.filter(pk__in=[row[3] for row in rows]).defer("options_data")
    tried = {run.bot_id: run for run in runs}
    versions = defaultdict(list)
    wanted = Version.objects.filter(pk__in=[pk for row in rows for pk in row[4:] if pk])
    for version in wanted.only("bot", "number", "status", "asked", "verdict_data"):
        versions[version.bot_id].append(version)

    exercise = assignment.exercise

    def progress(mark: Mark) -> Progress:
        bot = mark.work.bot_id if mark.work else ""
        return Progress(exercise, mark, typed.get(bot), versions[bot], tried.get(bot))

    return [progress(mark) for mark in marks(assignment)]
