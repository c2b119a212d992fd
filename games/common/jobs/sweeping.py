"""The kind of job that deletes rows once their time is up."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from games.common.jobs import Job, Kind, Queue


def sweep(name: str, expired: Callable[[], Iterable[QuerySet[Any]]]) -> Kind:
    def delete() -> None:
        for rows in expired():
            rows.delete()

    def waiting() -> Iterator[Job]:
        if any(rows.exists() for rows in expired()):
            # One that has failed is tried again the next day.
            yield Job(f"{name} {timezone.now():%F}", (), lambda: None)

    return Kind(name, Queue("sweeps"), delete, waiting)
