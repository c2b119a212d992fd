"""Hears the signals of all processes: by LISTEN on PostgreSQL, and from a table on SQLite."""

import time
from collections.abc import Callable, Iterator
from typing import NoReturn

from django.db import connection

from games.common.live import signals

LOOK_SECONDS = 0.1
CHECK_SECONDS = 10
RETRY_SECONDS = 1


def listen(deliver: Callable[[list[str]], object], look_seconds: float = LOOK_SECONDS) -> NoReturn:
    """Needs a thread of its own. Each time that it begins anew, anything may have changed."""
    while True:
        try:
            is_postgresql = connection.vendor == "postgresql"
            for topics in _notifications() if is_postgresql else _new_rows(look_seconds):
                deliver(topics.split())
        except Exception:  # noqa: BLE001 (requests report the outage, and it may soon be over)
            connection.close()
            time.sleep(RETRY_SECONDS)


def _notifications() -> Iterator[str]:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {signals.CHANNEL}")
        yield signals.EVERYTHING
        while True:
            for notification in connection.connection.notifies(timeout=CHECK_SECONDS):
                yield notification.payload
            cursor.execute("SELECT 1")  # A dead connection is silent too.


def _new_rows(look_seconds: float) -> Iterator[str]:
    """SQLite has one writer at a time, so the ids come in order."""
    with connection.cursor() as cursor:
        (last,) = cursor.execute("SELECT COALESCE(MAX(id), 0) FROM common_signal").fetchone()
        yield signals.EVERYTHING
        while True:
            signals.just_sent.wait(look_seconds)
            signals.just_sent.clear()
            cursor.execute("SELECT id, topics FROM common_signal WHERE id > %s ORDER BY id", [last])
            if rows := cursor.fetchall():
                last = rows[-1][0]
                yield " ".join(topics for _, topics in rows)
