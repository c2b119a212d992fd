"""What workers do for tournaments.

A knock-out may take hours, a league is many short batches, and a task takes seconds while a page
waits. So each has its own queue.
"""

from collections.abc import Iterator
from functools import partial

from games.common.jobs import Job, Kind, Queue
from games.common.models import Precomputed
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing
from games.trains_site.tournaments.knockout import exports, running
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import UNDER_WAY, Export, Status, Tournament

TASKS = Queue("task")


def _knock_outs() -> Iterator[Job]:
    for run in Tournament.objects.filter(status__in=UNDER_WAY, deals=None).order_by("pk"):
        # One that a request is playing, such as the sample, is running and has no job.
        if run.status == Status.QUEUED or run.needs_worker:
            yield Job(f"{run.key}-{run.attempt}", (run.key, run.attempt), run.mark_failed)


def _batches() -> Iterator[Job]:
    for run in Tournament.objects.filter(status__in=UNDER_WAY, deals__gt=0).order_by("pk"):
        for number in leagues.next_batches(run):
            arguments = run.key, run.attempt, number
            yield Job("-".join(map(str, arguments)), arguments, run.mark_failed)


def _tasks(model: type[Precomputed]) -> Iterator[Job]:
    waiting = model._default_manager.filter(is_ready=False).only("key")
    return (Job(task.key, (task.key,), task.give_up) for task in waiting)


def _draw(key: str) -> None:
    drawings.draw(key)
    Tournament.objects.delete_unused_drawings()


KINDS = [
    Kind("tournament", Queue("tournament"), running.run, _knock_outs),
    Kind("league batch", Queue("league"), leagues.run_batch, _batches),
    Kind("drawing", TASKS, _draw, partial(_tasks, Drawing)),
    Kind("export", TASKS, exports.write, partial(_tasks, Export)),
]
