from typing import Any

from django import template

from games.classrooms.assignments.models import Work
from games.trains_site.contests import rounds
from games.trains_site.contests.models import Entry, first_assignment

register = template.Library()


@register.simple_tag
def contest_of(work: Work) -> dict[str, Any]:
    """What a student is told. Nothing, in an assignment that is only for a grade so far."""
    assignment, room = work.assignment, work.assignment.room
    latest = rounds.latest(assignment)
    if not (latest or ("contest" in room.options and first_assignment(room) == assignment)):
        return {}
    scored = Entry.objects.filter(
        round__assignment=assignment, student=work.student_id, score__isnull=False
    )
    return {
        "entry": work.bot.last_passed,
        "round": latest,
        "scored": scored.select_related("round__tournament")
        .defer(*(f"round__{each}" for each in rounds.LARGE_FIELDS))
        .order_by("-round__number"),
    }
