"""The worker, on DBOS. It starts the jobs that rows ask for, as places come free.

Nothing is queued ahead, so each choice is made with the latest facts. DBOS gives a job to one
worker only, and retries it. A job that is lost is forgotten, and its row then asks for it again.

Import this only where it is used: DBOS takes longer to load than all the rest of the site.
"""

import gc
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple, NoReturn

from dbos import DBOS, SetWorkflowID
from dbos import error as dbos_errors
from django.conf import settings
from django.db import connections

from games.common.ids import new_id
from games.common.jobs import NEW_JOB, Job, Kind, Queue, sharing, worker_lock
from games.common.jobs.models import is_temporary
from games.common.live import listener, signals

APPLICATION = "gamesite"
APPLICATION_VERSION = "1"  # Or DBOS would store a new one for every change of the code.
IDLE_SECONDS = 5  # Between looks for a job that no signal announced.
BUSY_SECONDS = 0.5  # Between looks while there is work, unless a job ends sooner.
PATROL_SECONDS = 1  # Between looks for dead workers.
HEARING_SECONDS = 0.25  # On SQLite, between two looks for the signal of a new job.
RETRY_SECONDS, RETRIES = 2, 1800  # This outlasts an hour without a database or a disk.

logger = logging.getLogger(__name__)


def migrate() -> None:
    logging.getLogger("dbos").setLevel(logging.ERROR)
    DBOS.migrate(settings.JOBS_DATABASE_URL)


class Started(NamedTuple):
    job: Job
    queue: Queue
    at: float


class Worker:
    """One thread chooses the jobs, and each job has a thread that waits for its end."""

    def __init__(self, name: str, kinds: Sequence[Kind]) -> None:
        self._name = name
        # New at each start, or DBOS would resume our namesake's jobs, all at once.
        self._executor = f"{name}/{new_id()}"
        self._workflows = {kind: _register(kind) for kind in kinds}
        self._started: dict[str, Started] = {}
        self._failed: set[str] = set()
        self._usage: sharing.Usage = {}
        self._charged = time.monotonic()
        # Jobs' threads change only this, `_failed` and `_woken`.
        self._ended: list[str] = []
        self._woken = threading.Event()
        self._regained = ExitStack()
        self._patrol_due = 0.0

    def work(self) -> NoReturn:
        """Runs jobs until the process ends. The caller holds the worker's lock."""
        hearing = [self._hear, HEARING_SECONDS]
        threading.Thread(target=listener.listen, args=hearing, daemon=True).start()
        _launch(self._executor)
        gc.freeze()  # Or every full collection during a run would walk all of Django and DBOS.
        gc.set_threshold(100_000)  # A batch of tables is many small tuples, and has no cycles.
        while True:
            self._woken.clear()
            self._keep_accounts()
            try:
                taken = self._jobs_of_live_workers()
                self._fill_places(taken)
                pause = BUSY_SECONDS if taken or self._started else IDLE_SECONDS
            except Exception as error:  # noqa: BLE001 (the database may be back in a moment)
                logger.error("The worker cannot look for jobs: %s", error)
                connections.close_all()
                pause = RETRY_SECONDS
            self._woken.wait(pause)

    def _hear(self, topics: list[str]) -> None:
        if NEW_JOB in topics or signals.EVERYTHING in topics:
            self._woken.set()

    def _keep_accounts(self) -> None:
        now, jobs = time.monotonic(), [each.job for each in self._started.values()]
        self._usage, self._charged = sharing.charge(self._usage, jobs, now - self._charged), now
        while self._ended:
            del self._started[self._ended.pop()]

    def _jobs_of_live_workers(self) -> set[str]:
        """Deletes DBOS's record of every other job, since rows hold all that matters."""
        known = DBOS.list_workflows(load_input=False, load_output=False)
        names = {
            job.workflow_id: job.executor_id.rpartition("/")[0]
            for job in known
            if job.status == "PENDING" and job.executor_id
        }
        # Of our own jobs we know better: on a full disk, DBOS cannot note that one has ended.
        others = {*names.values()} - {self._name}
        if time.monotonic() >= self._patrol_due:
            self._patrol_due = time.monotonic() + PATROL_SECONDS
            self._regain_lock()
            others = set(filter(_is_alive, others))
        taken = {*self._started, *(job for job, name in names.items() if name in others)}
        if over := [job.workflow_id for job in known if job.workflow_id not in taken]:
            DBOS.delete_workflows(over[:500])  # SQLite takes only so many values in a query.
        return taken | {*over[500:]}

    def _regain_lock(self) -> None:
        """A restart of PostgreSQL drops every lock, and without ours we would be taken for dead."""
        with ExitStack() as attempt:
            if attempt.enter_context(worker_lock(self._name)):
                self._regained.push(attempt.pop_all())

    def _fill_places(self, taken: set[str]) -> None:
        queues: dict[Queue, dict[Job, Kind]] = defaultdict(dict)
        for kind in self._workflows:
            for job in kind.waiting():
                if job.id in self._failed:
                    job.give_up()
                elif job.id not in taken:
                    queues[kind.queue][job] = kind
        for queue, waiting in queues.items():
            while chosen := sharing.choose(waiting, self._in(queue), self._usage, queue.at_once):
                self._started[chosen.id] = Started(chosen, queue, time.monotonic())
                threading.Thread(target=self._run, args=[waiting.pop(chosen), chosen]).start()

    def _in(self, queue: Queue) -> list[sharing.Running]:
        now = time.monotonic()
        started = (each for each in self._started.values() if each.queue == queue)
        return [sharing.Running(each.job, now - each.at) for each in started]

    def _run(self, kind: Kind, job: Job) -> None:
        try:
            with SetWorkflowID(job.id):
                handle = DBOS.start_workflow(self._workflows[kind], *job.arguments)
            is_ours = handle.get_status().executor_id == self._executor
            if is_ours and not handle.get_result():
                self._failed.add(job.id)
        except dbos_errors.DBOSMaxStepRetriesExceeded:
            self._failed.add(job.id)
        except Exception as error:  # noqa: BLE001 (DBOS's own database has failed)
            logger.error("The worker lost track of a job, and will start it again: %s", error)
            time.sleep(RETRY_SECONDS)
        finally:
            self._ended.append(job.id)
            self._woken.set()


def _launch(executor: str) -> None:
    DBOS(
        config={
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": executor,
            "system_database_url": settings.JOBS_DATABASE_URL,
            "log_level": "ERROR",
            "notification_listener_polling_interval_sec": 60,  # Our jobs send no messages.
        }
    )
    DBOS.listen_queues([])  # Not even to those that an earlier release has left in the database.
    DBOS.launch()


def _register(kind: Kind) -> Callable[..., bool]:
    """Returns its workflow, which tells whether the job succeeded."""

    @DBOS.step(
        name=f"{kind.name} step",
        retries_allowed=True,
        max_attempts=RETRIES,
        interval_seconds=RETRY_SECONDS,
        backoff_rate=1,
    )
    def step(*arguments: object) -> bool:
        try:
            kind.run(*arguments)
        except Exception as error:
            if is_temporary(error):
                logger.error("A job (%s) will be tried again: %s", kind.name, error)
                raise
            logger.exception("A job (%s) failed.", kind.name)
            return False
        finally:
            connections.close_all()
        return True

    @DBOS.workflow(name=kind.name)
    def workflow(*arguments: object) -> bool:
        return step(*arguments)

    return workflow


def _is_alive(name: str) -> bool:
    with worker_lock(name) as is_free:
        return not is_free
