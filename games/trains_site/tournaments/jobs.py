"""What workers do for tournaments.

A knock-out may take hours, a league is many short batches, and a file takes seconds while a page
waits. So each has its own queue. So has the end of a league, which must be on time.
"""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from games.common.jobs import CORES, Job, Kind, Queue
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.common.jobs.sweeping import sweep
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing
from games.trains_site.tournaments.knockout import exports, running
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import Export, Format, Tournament
from games.trains_site.tournaments.upload import drafts

SHORT = Queue("task")
PLAYED_IN_A_REQUEST = timedelta(seconds=5)  # The sample runs without a job, and is done by then.


def _under_way(chosen: Format) -> QuerySet[Tournament]:
    return Tournament.objects.filter(format=chosen, status__in=UNDER_WAY).order_by("pk")


def _job(run: Tournament, *more: int) -> Job:
    """Runs on the desk share their time as people do."""
    arguments, person = (run.key, run.attempt, *more), "" if run.room_id else run.key
    return Job("-".join(map(str, arguments)), arguments, run.fail, run.room_id, person)


def _knock_outs() -> Iterator[Job]:
    for run in _under_way(Format.KNOCK_OUT):
        if run.status == Status.QUEUED or run.created < timezone.now() - PLAYED_IN_A_REQUEST:
            yield _job(run)


def _batches() -> Iterator[Job]:
    for run in _under_way(Format.LEAGUE):
        for start in leagues.next_batches(run):
            yield _job(run, start)


def _leagues_without_batches() -> Iterator[Job]:
    for run in _under_way(Format.LEAGUE):
        if not leagues.next_batches(run):
            yield _job(run)


def _tasks(model: type[Task]) -> Iterator[Job]:
    return map(model.job, model._default_manager.filter(status__in=UNDER_WAY).only("key"))


def _draw(key: str) -> None:
    drawings.draw(key)
    Tournament.objects.delete_unused_drawings()


KINDS = [
    Kind("tournament", Queue("tournament"), running.run, _knock_outs),
    Kind("league games", CORES, leagues.run_batch, _batches),
    Kind("league", Queue("standings"), leagues.advance, _leagues_without_batches),
    Kind("drawing", SHORT, _draw, partial(_tasks, Drawing)),
    Kind("export", SHORT, exports.write, partial(_tasks, Export)),
    sweep("old drafts", drafts.abandoned),
]
