"""What workers do for tournaments.

A knock-out may take hours, a league is many short batches, and a file takes seconds while a page
waits. So each has its own queue.
"""

from collections.abc import Iterator
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from games.common.jobs import Job, Kind, Queue
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing
from games.trains_site.tournaments.knockout import exports, running
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import Export, Format, Tournament
from games.trains_site.tournaments.upload import drafts

SHORT = Queue("task")


def _under_way(chosen: Format) -> QuerySet[Tournament]:
    return Tournament.objects.filter(format=chosen, status__in=UNDER_WAY).order_by("pk")


def _knock_outs() -> Iterator[Job]:
    for run in _under_way(Format.KNOCK_OUT):
        # One that a request is playing, such as the sample, is running and has no job.
        if run.status == Status.QUEUED or run.needs_worker:
            yield Job(f"{run.key}-{run.attempt}", (run.key, run.attempt), run.fail)


def _batches() -> Iterator[Job]:
    for run in _under_way(Format.LEAGUE):
        for start in leagues.next_batches(run):
            arguments = run.key, run.attempt, start
            yield Job("-".join(map(str, arguments)), arguments, run.fail)


def _leagues_without_batches() -> Iterator[Job]:
    for run in _under_way(Format.LEAGUE):
        if not leagues.next_batches(run):
            yield Job(f"{run.key}-{run.attempt}", (run.key, run.attempt), run.fail)


def _tasks(model: type[Task]) -> Iterator[Job]:
    return map(model.job, model._default_manager.filter(status__in=UNDER_WAY).only("key"))


def _sweeps() -> Iterator[Job]:
    if any(rows.exists() for rows in drafts.abandoned()):
        yield Job(f"drafts-{timezone.now():%F}", (), lambda: None)


def _draw(key: str) -> None:
    drawings.draw(key)
    Tournament.objects.delete_unused_drawings()


KINDS = [
    Kind("tournament", Queue("tournament"), running.run, _knock_outs),
    Kind("league games", Queue("league"), leagues.run_batch, _batches),
    Kind("league", Queue("standings"), leagues.advance, _leagues_without_batches),
    Kind("drawing", SHORT, _draw, partial(_tasks, Drawing)),
    Kind("export", SHORT, exports.write, partial(_tasks, Export)),
    Kind("old drafts", SHORT, drafts.delete_abandoned, _sweeps),
]
