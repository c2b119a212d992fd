"""Which version plays for each student: the last that has reached the first goal."""

from datetime import datetime

from django.db.models import F, OuterRef, QuerySet, Subquery

from games.classrooms.assignments.models import Assignment
from games.common.jobs.models import UNDER_WAY
from games.trains_site.exercise.exercise import Trains
from games.workshop.exercise import Verdict
from games.workshop.models import Bot, Version


def entries_of(assignment: Assignment, until: datetime | None = None) -> dict[int, Version]:
    """By the student's id. Their text is not loaded."""
    passed = _saved(until).filter(bot=OuterRef("pk"), has_passed=True).values("pk")
    latest = Bot.objects.filter(work__assignment=assignment).values_list(Subquery(passed[:1]))
    found = Version.objects.filter(pk__in=latest).only("bot", "number")
    return {each.student: each for each in found.annotate(student=F("bot__work__student"))}


def being_judged(assignment: Assignment, until: datetime | None = None) -> dict[int, Version]:
    """Versions that may yet become an entry, by the student's id. The later goals do not count."""
    open_versions = _saved(until).filter(
        bot__work__assignment=assignment, status__in=UNDER_WAY, has_passed=False
    )
    found = open_versions.defer("source", "helpers").annotate(student=F("bot__work__student"))
    entered = {student: each.number for student, each in entries_of(assignment, until).items()}
    return {
        each.student: each
        for each in found
        if each.number > entered.get(each.student, 0) and not _has_failed(each.verdict)
    }


def _saved(until: datetime | None) -> QuerySet[Version]:
    saved = Version.objects.filter(is_saved=True)
    return saved.filter(created__lte=until) if until else saved


def _has_failed(verdict: Verdict | None) -> bool:
    return bool(verdict and (verdict.problem or Trains.goals[0].name in verdict.missed))
