"""What the games share when they erase a visitor."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from games.common.live.signals import signal, topic, without_version

FORMER_PLAYER = "A former player"
BATCH = 500  # Short transactions, so that other people's moves do not wait.
TOPICS_IN_A_SIGNAL = 100  # PostgreSQL takes 8,000 bytes.


def in_batches(rows: QuerySet[Any], change: Callable[[QuerySet[Any]], object]) -> None:
    """Changes the rows and signals them, until none is left. `change` must take them out."""
    while True:
        with transaction.atomic():
            batch = list(rows.select_for_update(of=["self"])[:BATCH])
            if not batch:
                return
            change(rows.model.objects.filter(pk__in=[row.pk for row in batch]))
            signal_rows(batch)


def delete(rows: QuerySet[Any]) -> None:
    in_batches(rows, lambda batch: batch.only("pk").delete())


def purge(rows: QuerySet[Any], counting: type[Model] | None = None) -> int:
    """Deletes rows that nobody is watching. It counts them, or those of `counting` that go too."""
    label, removed = (counting or rows.model)._meta.label, 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        _, by_model = rows.filter(pk__in=batch).delete()
        removed += by_model.get(label, 0)
    return removed


def signal_rows(rows: Iterable[Model]) -> None:
    """With no versions, since a deleted row has no next one."""
    topics = [without_version(topic(row)) for row in rows]
    for start in range(0, len(topics), TOPICS_IN_A_SIGNAL):
        signal(*topics[start : start + TOPICS_IN_A_SIGNAL])
