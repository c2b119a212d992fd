"""Copies the write-ahead log into the database, in place of SQLite's automatic checkpoints.

Before 3.51.3, SQLite can lose commits (https://sqlite.org/wal.html#walresetbug). It happens when a
checkpoint starts on a log that is all copied already, and a writer restarts the log just then.
No mode is safe from that, since each goes on without the write lock if it cannot get it.

So one checkpoint runs at a time, and first commits a page of its own. No writer can restart the log
until that page is copied. The last connection's checkpoint on closing is safe, since it locks out
all others.
"""

import logging
import sqlite3
import threading
from contextlib import closing
from typing import Literal

from django.db import connection

from games.common.locks import lock

MAX_LOG_BYTES = 4 * 1024 * 1024
WAIT_MILLISECONDS = 20  # For readers to finish. Players' moves wait meanwhile.

logger = logging.getLogger(__name__)


def configure(database: sqlite3.Connection) -> None:
    database.execute("PRAGMA wal_autocheckpoint=0")
    # A restarted log is cut to this size, so a larger file means that a checkpoint is due.
    database.execute(f"PRAGMA journal_size_limit={MAX_LOG_BYTES}")


def restart_log_in_background() -> None:
    threading.Thread(target=_restart_log, daemon=True).start()


def checkpoint(mode: Literal["RESTART", "TRUNCATE"]) -> bool:
    """Tells whether it copied the whole log. A long read or another checkpoint prevents that."""
    with (
        closing(connection.get_new_connection(connection.get_connection_params())) as database,
        lock("checkpoint") as is_ours,
    ):
        if not is_ours:
            return False
        _commit_a_page(database)
        database.execute("PRAGMA wal_checkpoint(PASSIVE)")  # The slow part, which blocks nobody.
        _commit_a_page(database)
        database.execute(f"PRAGMA busy_timeout={WAIT_MILLISECONDS}")
        is_busy, *_ = database.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not is_busy


def _commit_a_page(database: sqlite3.Connection) -> None:
    database.execute("PRAGMA user_version=0")  # Nothing else uses this number.


def _restart_log() -> None:
    try:
        checkpoint("RESTART")
    except (OSError, sqlite3.Error) as error:
        logger.error("The database's log cannot be copied yet: %s", error)
