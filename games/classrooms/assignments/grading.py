"""A grade comes from the last version saved in time. Nothing is stored, so nothing goes stale."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.models import Student
from games.common import jobs
from games.common.jobs.models import Status
from games.workshop.models import Version

FULL_GRADE = 100


@dataclass(frozen=True)
class Mark:
    student: Student
    work: Work | None = None  # None until the student opens the assignment.
    version: Version | None = None  # The one that counts. Its text is deferred.

    @property
    def is_judging(self) -> bool:
        return self.version is not None and self.version.is_under_way

    @property
    def is_unjudged(self) -> bool:
        """The judging broke off, which is not the student's fault."""
        return self.version is not None and bool(self.version.system_error)

    @property
    def reached(self) -> Sequence[str]:
        """So far, while it is being judged."""
        return self.version.verdict.reached if self.version and self.version.verdict else ()

    @property
    def grade(self) -> float | None:
        """Unrounded. None with no version in time, and until that has its whole verdict."""
        if not (self.work and self.version) or self.is_judging or self.is_unjudged:
            return None
        return grade_for(self.reached, self.work.assignment.goal_weights)


def grade_for(reached: Collection[str], weights: Mapping[str, float]) -> float:
    earned = sum(weight for goal, weight in weights.items() if goal in reached)
    return FULL_GRADE * (earned / sum(weights.values()))


def marks(assignment: Assignment) -> list[Mark]:
    """Of every student in the room, under their real names, in three queries."""
    works = _with_graded_version(assignment, assignment.works.all())
    found = {work.student_id: (work, version) for work, version in works}
    return [Mark(each, *found.get(each.pk, ())) for each in assignment.room.students.all()]


def mark_of(work: Work) -> Mark:
    if not work.pk:
        return Mark(work.student)
    found = _with_graded_version(work.assignment, work.assignment.works.filter(pk=work.pk))
    return Mark(work.student, work, found[0][1] if found else None)


def pin_graded_version(work: Work) -> None:
    """Before a late save, which might push it out of the versions that are kept."""
    if (version := mark_of(work).version) and not version.is_pinned:
        Version.objects.filter(pk=version.pk).update(is_pinned=True)


def judge_again(assignment: Assignment) -> None:
    """Those versions that count, and whose judging broke off."""
    for mark in marks(assignment):
        if mark.version and mark.is_unjudged:
            is_broken = Q(status=mark.version.status)
            mark.version.update_if(is_broken, status=Status.QUEUED, heartbeat=timezone.now())
    jobs.announce()


def _with_graded_version(
    assignment: Assignment, works: QuerySet[Work]
) -> list[tuple[Work, Version | None]]:
    in_time = Version.objects.filter(bot=OuterRef("bot"), is_saved=True)
    if assignment.due:
        in_time = in_time.filter(
            Q(created__lte=assignment.due)
            | Q(created__lte=OuterRef("due"))
            | Q(number=OuterRef("handed_in"))
        )
    rows = list(works.annotate(graded=Subquery(in_time.values("pk")[:1])))
    wanted = [row.graded for row in rows if row.graded]
    versions = Version.objects.defer("source", "helpers").in_bulk(wanted)
    return [(row, versions.get(row.graded)) for row in rows]
