"""What workers do for contests.

A try is one game that somebody is watching, so tries have a queue of their own. Checks and
measures share the cores with rounds. A student's runs of one kind go one at a time.
"""

from collections.abc import Iterator
from functools import partial

from django.db.models import F

from games.classrooms.models import Room
from games.classrooms.rounds import catch_up
from games.common.jobs import CORES, Job, Kind, Queue
from games.common.jobs.models import UNDER_WAY
from games.trains_site.contests import running
from games.trains_site.contests.activity import Contest
from games.trains_site.contests.models import Run


def _runs(kind: Run.Kind) -> Iterator[Job]:
    waiting = Run.objects.filter(status__in=UNDER_WAY, kind=kind).order_by("pk")
    oldest: dict[str, Job] = {}
    for run in waiting.only("key", "bot", "version").annotate(room=F("bot__student__room")):
        oldest.setdefault(run.bot_id, run.job()._replace(room=run.room, person=run.bot_id))
    return iter(oldest.values())


def _rounds_to_end() -> Iterator[Job]:
    """Students hear their scores, and their code is erased, even if nobody opens the room."""
    for room in Room.objects.filter(activity_slug=Contest.slug, is_playing=True):
        if Contest(room).is_round_over():
            yield Job(f"room-{room.pk}-{room.round_number}", (room.pk,), lambda: None)


def _end_round(room_id: int) -> None:
    for room in Room.objects.filter(pk=room_id):
        catch_up(room)


KINDS = [
    Kind("old try", Queue("tries", at_once=2), running.run, partial(_runs, Run.Kind.TRY)),
    Kind("check", CORES, running.run, partial(_runs, Run.Kind.CHECK)),
    Kind("old measure", CORES, running.run, partial(_runs, Run.Kind.MEASURE)),
    Kind("end of a contest's round", Queue("rooms"), _end_round, _rounds_to_end),
]
