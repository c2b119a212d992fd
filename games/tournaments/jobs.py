"""The queue of tournaments, on DBOS. A tournament's row, not its job, tells its status.

DBOS is imported where it is used, because it takes longer to load than all the rest of the site.
"""

import logging
import time
from contextlib import AbstractContextManager
from functools import cache
from typing import TYPE_CHECKING, NoReturn

from django.conf import settings
from django.db import connections

from games.common.locks import lock
from games.tournaments import running
from games.tournaments.models import Status, Tournament

if TYPE_CHECKING:
    from dbos import DBOSClient

APPLICATION = "gamesite"
# Pinned, or an upgrade would strand the jobs that were running.
APPLICATION_VERSION = "1"
QUEUE = WORKFLOW = "tournament"
PATROL_SECONDS = 2

logger = logging.getLogger(__name__)


def migrate() -> None:
    from dbos import DBOS

    logging.getLogger("dbos").setLevel(logging.ERROR)
    DBOS.migrate(settings.JOBS_DATABASE_URL)


def enqueue(tournament: Tournament) -> None:
    """Asking twice does no harm, since the job's id is the same."""
    _client().enqueue(
        {
            "queue_name": QUEUE,
            "workflow_name": WORKFLOW,
            # A failed workflow stays failed, so each attempt is a new one.
            "workflow_id": f"{tournament.key}-{tournament.attempt}",
            "app_version": APPLICATION_VERSION,
        },
        tournament.key,
        tournament.attempt,
    )


def worker_lock(name: str) -> AbstractContextManager[bool]:
    """A worker holds this for as long as it lives."""
    return lock(f"worker {name}")


def work(name: str) -> NoReturn:
    """Runs jobs for good. The caller holds the worker's lock."""
    _launch(name)
    while True:
        try:
            _patrol()
        except Exception:
            logger.exception("The worker could not look for stranded tournaments.")
            connections.close_all()
        time.sleep(PATROL_SECONDS)


def _launch(name: str) -> None:
    from dbos import DBOS

    @DBOS.step()
    def play(key: str, attempt: int) -> None:
        try:
            running.run(key, attempt)
        finally:
            connections.close_all()

    @DBOS.workflow(name=WORKFLOW)
    def tournament(key: str, attempt: int) -> None:
        play(key, attempt)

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


def _patrol() -> None:
    """Takes over from dead workers, and from a web process that died before it could enqueue."""
    from dbos import DBOS

    pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    for name in {job.executor_id for job in pending if job.executor_id}:
        with worker_lock(name) as is_dead:
            if is_dead:
                DBOS.recover_workflows([name])
    for tournament in Tournament.objects.filter(status=Status.QUEUED, is_sample=False):
        enqueue(tournament)


@cache
def _client() -> "DBOSClient":
    from dbos import DBOSClient

    return DBOSClient(
        system_database_url=settings.JOBS_DATABASE_URL,
        application_name=APPLICATION,
        retry_connection_errors=False,
    )
