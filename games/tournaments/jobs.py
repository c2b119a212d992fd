"""The workers' queues, on DBOS. A row, not its job, tells how far the work has got.

Runs may take hours. Chores take seconds and a page waits for each, so they have their own queue.

DBOS is imported where it is used, because it takes longer to load than all the rest of the site.
"""

import gc
import logging
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import cache
from typing import TYPE_CHECKING, NoReturn

from django.conf import settings
from django.db import connections

from games.common.locks import lock
from games.tournaments import drawings, exports, running
from games.tournaments.models import UNDER_WAY, Drawing, Export, Status, Tournament

if TYPE_CHECKING:
    from dbos import DBOSClient, EnqueueOptions

APPLICATION = "gamesite"
# Pinned, or an upgrade would strand the jobs that were running.
APPLICATION_VERSION = "1"
QUEUE = WORKFLOW = "tournament"
CHORE_QUEUE = CHORE_WORKFLOW = "chore"
# By name: the model whose rows wait for the chore, and the function that does it, given a key.
CHORES: dict[str, tuple[type[Drawing | Export], Callable[[str], None]]] = {
    "drawing": (Drawing, drawings.draw),
    "export": (Export, exports.write),
}
ALIVE = {"ENQUEUED", "PENDING"}
PATROL_SECONDS = 1
RETRIES = 8  # At doubling intervals, which outlasts two minutes without a database.

logger = logging.getLogger(__name__)


def migrate() -> None:
    from dbos import DBOS

    logging.getLogger("dbos").setLevel(logging.ERROR)
    DBOS.migrate(settings.JOBS_DATABASE_URL)


def enqueue(tournament: Tournament) -> None:
    """Asking twice does no harm, and nor does failing: workers ask again for every queued row."""
    from sqlalchemy.exc import OperationalError

    options = _options(QUEUE, WORKFLOW, _job_id(tournament))
    try:
        _client().enqueue(options, tournament.key, tournament.attempt)
    except OperationalError as error:
        logger.error("Tournament %s could not be queued yet: %s", tournament.key, error.orig)


def worker_lock(name: str) -> AbstractContextManager[bool]:
    """A worker holds this for as long as it lives."""
    return lock(f"worker {name}")


def work(name: str) -> NoReturn:
    """Runs jobs for good. The caller holds the worker's lock."""
    _launch(name)
    gc.freeze()  # Or every full collection during a run would walk all of Django and DBOS.
    gc.set_threshold(100_000)  # A batch of tables is many small tuples, and has no cycles.
    regained = ExitStack()
    while True:
        try:
            _regain_lock(name, regained)
            _take_over_from_dead_workers()
            _rescue_rows_without_a_job()
            _queue_chores()
        except Exception as error:  # noqa: BLE001 (the database may be back in a moment)
            logger.error("The worker cannot look for stranded work: %s", error)
            connections.close_all()
        time.sleep(PATROL_SECONDS)


def _launch(name: str) -> None:
    from dbos import DBOS

    @DBOS.step(retries_allowed=True, max_attempts=RETRIES)
    def play(key: str, attempt: int) -> None:
        try:
            running.run(key, attempt)
        finally:
            connections.close_all()

    @DBOS.workflow(name=WORKFLOW)
    def tournament(key: str, attempt: int) -> None:
        play(key, attempt)

    @DBOS.step(retries_allowed=True, max_attempts=RETRIES)
    def prepare(chore_name: str, key: str) -> None:
        _, do = CHORES[chore_name]
        try:
            do(key)
        finally:
            connections.close_all()

    @DBOS.workflow(name=CHORE_WORKFLOW)
    def chore(chore_name: str, key: str) -> None:
        prepare(chore_name, key)

    DBOS(
        config={
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": name,
            "system_database_url": settings.JOBS_DATABASE_URL,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    DBOS.register_queue(QUEUE, worker_concurrency=1, polling_interval_sec=0.1)
    DBOS.register_queue(CHORE_QUEUE, worker_concurrency=1, polling_interval_sec=0.5)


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


def _rescue_rows_without_a_job() -> None:
    """A web process can die before it enqueues, and a job can fail too badly to say so."""
    from dbos import DBOS

    for tournament in Tournament.objects.filter(status__in=UNDER_WAY):
        if not tournament.needs_worker:
            continue
        job = DBOS.get_workflow_status(_job_id(tournament))
        if job is None and tournament.status == Status.QUEUED:
            enqueue(tournament)
        elif job is None or job.status not in ALIVE:
            tournament.give_up()


def _queue_chores() -> None:
    from dbos import DBOS

    for name, (model, _) in CHORES.items():
        waiting = model.objects.filter(is_ready=False)
        for key in waiting.values_list("key", flat=True):
            job_id = f"{name}-{key}"
            if (job := DBOS.get_workflow_status(job_id)) is None:
                _client().enqueue(_options(CHORE_QUEUE, CHORE_WORKFLOW, job_id), name, key)
            elif job.status not in ALIVE:
                waiting.filter(key=key).delete()  # A page that still wants it orders it again.


def _options(queue: str, workflow: str, job_id: str) -> "EnqueueOptions":
    return {
        "queue_name": queue,
        "workflow_name": workflow,
        "workflow_id": job_id,
        "app_version": APPLICATION_VERSION,
    }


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
