"""Work that is too slow for a request. A page saves a row, and a worker does what the row asks.

Each app offers its kinds of job. Progress is stored in the row, a `Task`, and never in a job.
"""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple

from games.common import processes
from games.common.live.signals import signal
from games.common.locks import lock

NEW_JOB = "jobs"  # The topic of the signal that wakes the workers.


class Queue(NamedTuple):
    """Jobs of different queues never wait for each other."""

    name: str
    at_once: int = 1  # in each worker, which adds a few places while jobs overrun


CORES = Queue("cores", processes.CORES)  # For slices of a second or two, in child processes.


class Job(NamedTuple):
    id: str  # A job that has failed stays failed, so another attempt needs another id.
    arguments: tuple[object, ...]
    give_up: Callable[[], object]  # Called once its retries have run out.
    # Whose time it takes. A job for a whole room has no person.
    room: int | None = None
    person: str = ""


class Kind(NamedTuple):
    name: str
    queue: Queue
    run: Callable[..., None]  # It must be safe to run twice, even at once.
    waiting: Callable[[], Iterable[Job]]  # Pending jobs, oldest first.


def announce() -> None:
    """Call it with a row that asks for a job. Without it, a worker takes seconds to notice."""
    signal(NEW_JOB)


def worker_lock(name: str) -> AbstractContextManager[bool]:
    """A worker holds this for as long as it lives."""
    return lock(f"worker {name}")
