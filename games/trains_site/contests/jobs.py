"""What workers do for contests."""

from collections.abc import Iterator

from games.classrooms.assignments.models import Assignment
from games.common.jobs import Job, Kind, Queue
from games.trains_site.contests import rounds
from games.trains_site.contests.models import UNDER_WAY, ContestRound


def _due() -> Iterator[Job]:
    """A round begins, and students hear their scores, even if nobody has its page open."""
    for each in ContestRound.objects.filter(stage__in=UNDER_WAY).defer("map_data"):
        if rounds.is_due(each):
            attempt = each.tournament.attempt if each.tournament else 0
            yield Job(
                f"round-{each.pk}-{each.stage}-{attempt}", (each.assignment_id,), lambda: None
            )


def _catch_up(assignment_id: int) -> None:
    for assignment in Assignment.objects.filter(pk=assignment_id):
        rounds.catch_up(assignment)


KINDS = [Kind("stage of a contest's round", Queue("rooms"), _catch_up, _due)]
