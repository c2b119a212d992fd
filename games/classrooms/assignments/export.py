"""An assignment's grades as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from games.classrooms.assignments.copies import similar_to
from games.classrooms.assignments.grading import Mark
from games.classrooms.assignments.models import Assignment


def rows(assignment: Assignment, marks: Sequence[Mark]) -> Iterator[Sequence[object]]:
    goals, similar = list(assignment.goal_weights), similar_to(assignment, marks)
    yield ["Name", "ID", "Grade", "Version", "Saved", "Similar to", *goals]
    for mark in marks:
        student, version, grade = mark.student, mark.version, mark.grade
        yield [
            student.name,
            student.school_id,
            "" if grade is None else _shown(grade),
            version.number if version else "",
            timezone.localtime(version.created).isoformat(timespec="seconds") if version else "",
            similar.get(student.pk, ""),
            *("" if grade is None else int(goal in mark.reached) for goal in goals),
        ]


def _shown(grade: float) -> float:
    """A whole grade has no point, which some spreadsheets would take for text."""
    rounded = round(grade, 2)
    return int(rounded) if rounded.is_integer() else rounded
