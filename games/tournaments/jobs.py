"""The workers' queues, on DBOS. Progress is stored in our own rows, never read from a job.

A run may take hours. A task takes seconds while a page waits, so tasks have their own queue.
Polling the queues is costly, so an idle worker seldom looks, and a signal wakes it for a new job.

DBOS is imported where it is used, because it takes longer to load than all the rest of the site.
"""

import gc
import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import cache
from typing import TYPE_CHECKING, NoReturn

from django.conf import settings
from django.db import connections
from django.db.models.signals import post_save
from django.dispatch import receiver

from games.common.live import listener, signals
from games.common.locks import lock
from games.tournaments import exports, running
from games.tournaments.models import UNDER_WAY, Export, Status, Tournament
from games.trains_board import drawings
from games.trains_board.models import Drawing

if TYPE_CHECKING:
    from dbos import DBOSClient, EnqueueOptions

APPLICATION = "gamesite"
# Pinned, or DBOS would not resume the jobs that were running before an upgrade.
APPLICATION_VERSION = "1"
RUNS = "tournament"  # The name of both their queue and their workflow.
TASKS = "task"
TASK_MODELS: dict[str, type[Drawing | Export]] = {"drawing": Drawing, "export": Export}
ALIVE = {"ENQUEUED", "PENDING"}
NEW_JOB = "jobs"  # The topic of the signal.
IDLE_SECONDS = 5  # Between looks for a job that no signal announced.
BUSY_SECONDS = 0.1  # Between looks at the queues, while there is work.
LOOKS_A_PATROL = 10
HEARING_SECONDS = 0.25  # On SQLite, between two looks for the signal of a new job.
RETRIES = 8  # At doubling intervals, which outlasts two minutes without a database.

logger = logging.getLogger(__name__)


def migrate() -> None:
    from dbos import DBOS

    logging.getLogger("dbos").setLevel(logging.ERROR)
    DBOS.migrate(settings.JOBS_DATABASE_URL)


def enqueue(tournament: Tournament) -> None:
    """Safe to call twice, and to fail: workers enqueue any queued row that has no job."""
    from sqlalchemy.exc import OperationalError

    try:
        _enqueue(RUNS, RUNS, _job_id(tournament), tournament.key, tournament.attempt)
    except OperationalError as error:
        logger.error("Tournament %s could not be queued yet: %s", tournament.key, error.orig)
    signals.signal(NEW_JOB)


@receiver(post_save, sender=Drawing)
@receiver(post_save, sender=Export)
def _announce_task(*, created: bool, **details: object) -> None:
    if created:
        signals.signal(NEW_JOB)


def worker_lock(name: str) -> AbstractContextManager[bool]:
    """A worker holds this for as long as it lives."""
    return lock(f"worker {name}")


def work(name: str) -> NoReturn:
    """Runs jobs until the process ends. The caller holds the worker's lock."""
    _launch(name)
    gc.freeze()  # Or every full collection during a run would walk all of Django and DBOS.
    gc.set_threshold(100_000)  # A batch of tables is many small tuples, and has no cycles.
    regained = ExitStack()
    woken = _listen_for_jobs()
    while True:
        woken.clear()
        is_busy = True
        try:
            _regain_lock(name, regained)
            _take_over_from_dead_workers()
            _recover_rows_without_a_job()
            _queue_tasks()
            is_busy = _has_work()
        except Exception as error:  # noqa: BLE001 (the database may be back in a moment)
            logger.error("The worker cannot look for abandoned jobs: %s", error)
            connections.close_all()
        if is_busy:
            _poll_queues(until=woken)
        else:
            woken.wait(IDLE_SECONDS)


def _listen_for_jobs() -> threading.Event:
    woken = threading.Event()

    def hear(topics: list[str]) -> None:
        if NEW_JOB in topics or signals.EVERYTHING in topics:
            woken.set()

    threading.Thread(target=listener.listen, args=[hear, HEARING_SECONDS], daemon=True).start()
    return woken


def _has_work() -> bool:
    return Tournament.objects.filter(status__in=UNDER_WAY).exists() or any(
        model.objects.filter(is_ready=False).exists() for model in TASK_MODELS.values()
    )


def _poll_queues(until: threading.Event) -> None:
    from dbos import DBOS

    for _ in range(LOOKS_A_PATROL):
        DBOS.wake_queue(RUNS)
        DBOS.wake_queue(TASKS)
        if until.wait(BUSY_SECONDS):
            return


def _launch(name: str) -> None:
    from dbos import DBOS

    _register(RUNS, running.run)
    _register("drawing", _draw)
    _register("export", exports.write)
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
    for queue in (RUNS, TASKS):
        DBOS.register_queue(queue, worker_concurrency=1, polling_interval_sec=IDLE_SECONDS)


def _register(workflow: str, job: Callable[..., None]) -> None:
    from dbos import DBOS

    @DBOS.step(name=f"{workflow} step", retries_allowed=True, max_attempts=RETRIES)
    def step(*arguments: object) -> None:
        try:
            job(*arguments)
        finally:
            connections.close_all()

    @DBOS.workflow(name=workflow)
    def run(*arguments: object) -> None:
        step(*arguments)


def _draw(key: str) -> None:
    drawings.draw(key)
    Tournament.objects.delete_unused_drawings()


def _regain_lock(name: str, held: ExitStack) -> None:
    """A restart of PostgreSQL drops every lock, and without ours we would be taken for dead."""
    with ExitStack() as attempt:
        if attempt.enter_context(worker_lock(name)):
            held.push(attempt.pop_all())


def _take_over_from_dead_workers() -> None:
    from dbos import DBOS

    pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    for name in {job.executor_id for job in pending if job.executor_id}:
        with worker_lock(name) as is_dead:
            if is_dead:
                DBOS.recover_workflows([name])


def _recover_rows_without_a_job() -> None:
    """A web process can die before it enqueues, and a job can fail too badly to say so."""
    from dbos import DBOS

    for tournament in Tournament.objects.filter(status__in=UNDER_WAY):
        if not tournament.needs_worker:
            continue
        job = DBOS.get_workflow_status(_job_id(tournament))
        if job is None and tournament.status == Status.QUEUED:
            enqueue(tournament)
        elif job is None or job.status not in ALIVE:
            tournament.mark_failed()


def _queue_tasks() -> None:
    from dbos import DBOS

    for workflow, model in TASK_MODELS.items():
        waiting = model.objects.filter(is_ready=False)
        for key in waiting.values_list("key", flat=True):
            if (job := DBOS.get_workflow_status(key)) is None:
                _enqueue(TASKS, workflow, key, key)
            elif job.status not in ALIVE:
                waiting.filter(key=key).delete()  # A page that still wants it adds it again.
                signals.signal(key)


def _enqueue(queue: str, workflow: str, job_id: str, *arguments: object) -> None:
    options: EnqueueOptions = {
        "queue_name": queue,
        "workflow_name": workflow,
        "workflow_id": job_id,
        "app_version": APPLICATION_VERSION,
    }
    _client().enqueue(options, *arguments)


def _job_id(tournament: Tournament) -> str:
    # A failed workflow stays failed, so each attempt is a new one.
    return f"{tournament.key}-{tournament.attempt}"


@cache
def _client() -> "DBOSClient":
    from dbos import DBOSClient

    return DBOSClient(
        system_database_url=settings.JOBS_DATABASE_URL,
        application_name=APPLICATION,
        retry_connection_errors=False,
    )
