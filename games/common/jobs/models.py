"""The state of slow work, and what becomes of it when something goes wrong."""

import errno
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import InterfaceError, OperationalError, models, transaction
from django.utils import timezone

from games.common import jobs
from games.common.fields import PhraseField
from games.common.ids import ID_LENGTH, new_id
from games.common.live.signals import signal
from games.common.phrases import phrase_in

HEARTBEAT_SECONDS = 0.5
HEARTBEAT_TIMEOUT = timedelta(seconds=30)
DISK_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EIO}

logger = logging.getLogger(__name__)


class Status(models.TextChoices):
    QUEUED = "queued", phrase_in("status", "Queued")
    RUNNING = "running", phrase_in("status", "Running")
    FINISHED = "finished", phrase_in("status", "Finished")
    CANCELLED = "cancelled", phrase_in("status", "Cancelled")
    STOPPED = "stopped", phrase_in("status", "Stopped at a limit")
    FAILED = "failed", phrase_in("status", "Failed")  # Through a fault of ours.
    REFUSED = "refused", phrase_in("status", "Refused")  # Its input turned out to be damaged.


UNDER_WAY = (Status.QUEUED, Status.RUNNING)


class Interrupted(Exception):
    """The task has ended or been deleted, or another worker has taken it."""


class Task(models.Model):
    """Something too slow for a request. A page adds the row, and one job or many fill it in."""

    QUEUE_TIMEOUT = timedelta(seconds=3)

    key = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    heartbeat = models.DateTimeField(default=timezone.now)  # Or when it was queued.
    stage = PhraseField(default="")  # What the worker is doing, for the page that waits.
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        super().save(*args, **options)
        jobs.announce()

    @property
    def is_under_way(self) -> bool:
        return self.status in UNDER_WAY

    @property
    def worker_due(self) -> datetime | None:
        """When it will need a worker, unless one shows up or that time has passed."""
        timeout = self.QUEUE_TIMEOUT if self.status == Status.QUEUED else HEARTBEAT_TIMEOUT
        due = self.heartbeat + timeout
        return due if self.is_under_way and due >= timezone.now() else None

    @property
    def needs_worker(self) -> bool:
        return self.is_under_way and not self.worker_due

    @property
    def progress_version(self) -> str:
        """Changes with whatever `common/progress.html` shows."""
        return f"{self.status}-{self.stage}-{self.done}-{self.needs_worker}"

    @property
    def is_ours(self) -> models.Q:
        """Holds for as long as the worker that read this row may write to it."""
        return models.Q(status__in=UNDER_WAY)

    @classmethod
    def work_on(cls, work: Callable[[Self], object], **which: object) -> None:
        """Every task's job goes through here. A temporary error is raised, so the job is retried.

        Any other error fails the task.
        """
        if not (task := cls._default_manager.filter(status__in=UNDER_WAY, **which).first()):
            return
        try:
            with suppress(Interrupted):
                if task.status == Status.QUEUED:
                    task.report(status=Status.RUNNING)
                work(task)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A sandbox's failure is no Exception.
            for cause in (error, error.__cause__):
                if cause and is_temporary(cause):
                    raise cause from None
            logger.exception("%s %s failed.", cls.__name__, task.key)
            task.fail()

    @transaction.atomic
    def update_if(self, condition: models.Q, **fields: object) -> bool:
        """Every change of its state goes through here, and so reaches its live pages."""
        row = type(self)._default_manager.filter(condition, pk=self.pk)
        if is_updated := row.update(**fields):
            signal(self)
        return bool(is_updated)

    def report(self, **fields: object) -> None:
        """A worker's write, which also shows that it lives. Raises Interrupted."""
        if not self.update_if(self.is_ours, heartbeat=timezone.now(), **fields):
            raise Interrupted

    def pulse(self) -> Callable[..., None]:
        """Returns a `report` to call often, which writes only once a heartbeat."""
        due = time.monotonic() + HEARTBEAT_SECONDS

        def beat(**fields: object) -> None:
            nonlocal due
            if time.monotonic() >= due:
                self.report(**fields)
                due = time.monotonic() + HEARTBEAT_SECONDS

        return beat

    def finish(self, **fields: object) -> None:
        self.report(status=Status.FINISHED, **fields)

    def fail(self) -> None:
        self.update_if(self.is_ours, status=Status.FAILED)

    def discard_if_failed(self) -> None:
        """For a row that is added whenever it is needed: the next page then tries again."""
        if self.status == Status.FAILED:
            type(self)._default_manager.filter(pk=self.pk).delete()

    def job(self) -> jobs.Job:
        """For a task that is done in one job."""
        return jobs.Job(self.key, (self.key,), self.fail)


def is_temporary(error: BaseException) -> bool:
    """Whether the database or the disk has failed."""
    if isinstance(error, OSError):
        return error.errno in DISK_ERRORS
    return isinstance(error, OperationalError | InterfaceError)
