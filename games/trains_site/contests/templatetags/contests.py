from typing import Any

from django import template

from games.classrooms.assignments.models import Work
from games.trains_site.contests import rounds
from games.trains_site.contests.models import Entry
from games.trains_site.exercise.exercise import Trains
from games.workshop.models import Run

register = template.Library()


@register.simple_tag
def contest_of(work: Work) -> dict[str, Any]:
    """What a student is told. Nothing, in an assignment that is only for a grade so far."""
    assignment, room = work.assignment, work.assignment.room
    if assignment.exercise_slug != Trains.slug:
        return {}
    latest = rounds.latest(assignment)
    if not (latest or (assignment.number == 1 and "contest" in room.options)):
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


@register.simple_tag
def latest_tries(work: Work) -> list[Run]:
    if work.assignment.exercise_slug != Trains.slug:
        return []
    tries = work.bot.runs.filter(kind=Run.Kind.TRY).exclude(outcome_data=b"")
    return list(tries.defer("options_data"))
