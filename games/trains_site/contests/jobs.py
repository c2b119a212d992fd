"""What workers do for contests.

Each student has one run at most in each queue, and a queue runs several at once. So a bot that
hangs holds only one place, and only until its fuel runs out.
"""

from collections.abc import Iterator
from functools import partial

from games.classrooms.models import Room
from games.classrooms.rounds import catch_up
from games.common.jobs import Job, Kind, Queue
from games.common.jobs.models import UNDER_WAY
from games.trains_site.contests import running
from games.trains_site.contests.activity import Contest
from games.trains_site.contests.models import Run

QUICK = Queue("bot", at_once=3)
LONG = Queue("measure", at_once=2)


def _runs(*kinds: Run.Kind) -> Iterator[Job]:
    waiting = Run.objects.filter(status__in=UNDER_WAY, kind__in=kinds).order_by("pk")
    oldest: dict[str, Run] = {}
    for run in waiting.only("key", "bot", "version"):
        oldest.setdefault(run.bot_id, run)
    return map(Run.job, oldest.values())


def _rounds_to_end() -> Iterator[Job]:
    """Students hear their scores, and their code is erased, even if nobody opens the room."""
    for room in Room.objects.filter(activity_slug=Contest.slug, is_playing=True):
        if Contest(room).is_round_over():
            yield Job(f"room-{room.pk}-{room.round_number}", (room.pk,), lambda: None)


def _end_round(room_id: int) -> None:
    for room in Room.objects.filter(pk=room_id):
        catch_up(room)


KINDS = [
    Kind("bot", QUICK, running.run, partial(_runs, Run.Kind.CHECK, Run.Kind.TRY)),
    Kind("measure", LONG, running.run, partial(_runs, Run.Kind.MEASURE)),
    Kind("end of a contest's round", QUICK, _end_round, _rounds_to_end),
]
