"""The worker, on DBOS. It queues the jobs that rows ask for, and runs them.

Polling the queues is costly, so an idle worker seldom looks, and a signal wakes it for a new job.

Import this only where it is used: DBOS takes longer to load than all the rest of the site.
"""

import gc
import logging
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NoReturn

from dbos import DBOS
from django.conf import settings
from django.db import connections

from games.common.jobs import NEW_JOB, Job, Kind, worker_lock
from games.common.live import listener, signals

APPLICATION = "gamesite"
# Pinned, or DBOS would not resume the jobs that were running before an upgrade.
APPLICATION_VERSION = "1"
ALIVE = {"ENQUEUED", "PENDING"}
IDLE_SECONDS = 5  # Between looks for a job that no signal announced.
BUSY_SECONDS = 0.1  # Between looks at the queues, while there is work.
PATROL_SECONDS = 1  # Between looks for dead workers, while there is work.
HEARING_SECONDS = 0.25  # On SQLite, between two looks for the signal of a new job.
RETRIES = 8  # At doubling intervals, which outlasts two minutes without a database or disk.

logger = logging.getLogger(__name__)


def migrate() -> None:
    logging.getLogger("dbos").setLevel(logging.ERROR)
    DBOS.migrate(settings.JOBS_DATABASE_URL)


def work(name: str, kinds: Sequence[Kind]) -> NoReturn:
    """Runs jobs until the process ends. The caller holds the worker's lock."""
    woken = _listen_for_jobs()
    _launch(name, kinds, woken)
    gc.freeze()  # Or every full collection during a run would walk all of Django and DBOS.
    gc.set_threshold(100_000)  # A batch of tables is many small tuples, and has no cycles.
    regained, patrol_due = ExitStack(), 0.0
    while True:
        woken.clear()
        try:
            if time.monotonic() >= patrol_due:
                patrol_due = time.monotonic() + PATROL_SECONDS
                _regain_lock(name, regained)
                _take_over_from_dead_workers()
            busy = _queue_waiting_jobs(kinds)
        except Exception as error:  # noqa: BLE001 (the database may be back in a moment)
            logger.error("The worker cannot look for jobs: %s", error)
            connections.close_all()
            busy = {kind.queue.name for kind in kinds}
        if busy:
            _poll(busy, until=woken)
        else:
            woken.wait(IDLE_SECONDS)


def _listen_for_jobs() -> threading.Event:
    woken = threading.Event()

    def hear(topics: list[str]) -> None:
        if NEW_JOB in topics or signals.EVERYTHING in topics:
            woken.set()

    threading.Thread(target=listener.listen, args=[hear, HEARING_SECONDS], daemon=True).start()
    return woken


def _poll(queues: set[str], until: threading.Event) -> None:
    for _ in range(round(PATROL_SECONDS / BUSY_SECONDS)):
        for queue in queues:
            DBOS.wake_queue(queue)
        if until.wait(BUSY_SECONDS):
            return


def _launch(name: str, kinds: Sequence[Kind], woken: threading.Event) -> None:
    for kind in kinds:
        _register(kind, woken)
    DBOS(
        config={
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": name,
            "system_database_url": settings.JOBS_DATABASE_URL,
            "log_level": "ERROR",
            "notification_listener_polling_interval_sec": 60,  # Our jobs send no messages.
        }
    )
    DBOS.launch()
    for queue, at_once in {kind.queue for kind in kinds}:
        DBOS.register_queue(queue, worker_concurrency=at_once, polling_interval_sec=IDLE_SECONDS)


def _register(kind: Kind, woken: threading.Event) -> None:
    @DBOS.step(name=f"{kind.name} step", retries_allowed=True, max_attempts=RETRIES)
    def step(*arguments: object) -> None:
        try:
            kind.run(*arguments)
        finally:
            connections.close_all()

    @DBOS.workflow(name=kind.name)
    def run(*arguments: object) -> None:
        step(*arguments)
        woken.set()  # The next job need not wait for a poll.


def _regain_lock(name: str, held: ExitStack) -> None:
    """A restart of PostgreSQL drops every lock, and without ours we would be taken for dead."""
    with ExitStack() as attempt:
        if attempt.enter_context(worker_lock(name)):
            held.push(attempt.pop_all())


def _take_over_from_dead_workers() -> None:
    pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    for name in {job.executor_id for job in pending if job.executor_id}:
        with worker_lock(name) as is_dead:
            if is_dead:
                DBOS.recover_workflows([name])


def _queue_waiting_jobs(kinds: Sequence[Kind]) -> set[str]:
    """Returns the queues that have work. Jobs that are done are deleted, since rows hold all."""
    known = DBOS.list_workflows(load_input=False, load_output=False)
    statuses = {job.workflow_id: job.status for job in known}
    busy = {job.queue_name for job in known if job.queue_name and job.status in ALIVE}
    for kind in kinds:
        for job in kind.waiting():
            if job.id not in statuses:
                _enqueue(kind, job)
                busy.add(kind.queue.name)
            elif statuses[job.id] not in {*ALIVE, "SUCCESS"}:
                job.give_up()
    names = {kind.name for kind in kinds}  # A kind that an upgrade dropped would block its queue.
    if done := [
        job.workflow_id for job in known if job.status == "SUCCESS" or job.name not in names
    ]:
        DBOS.delete_workflows(done[:500])  # SQLite takes only so many values in a query.
    return busy


def _enqueue(kind: Kind, job: Job) -> None:
    DBOS.enqueue_workflow_with_options(
        {
            "queue_name": kind.queue.name,
            "workflow_name": kind.name,
            "workflow_id": job.id,
            "app_version": APPLICATION_VERSION,
        },
        *job.arguments,
    )
