"""Django's SQLite backend, but with our own checkpoints, and it stops when its file is gone.

SQLite would go on writing to a deleted or replaced file, or open an empty database in its place.
"""

import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from gamesite.sqlite import checkpoints

CHECK_SECONDS = 1
LOG_CHECK_SECONDS = 0.25
# These tell a live database from a backup or any other file that is copied over it.
HEADER_BYTES = 20


class DatabaseFile:
    """The file that a process found at the database's path when it first connected."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # Never closed, since closing any handle on a file drops SQLite's locks on it.
        self._handle = path.open("rb", buffering=0)
        self._reading = threading.Lock()
        self._original = self._identity()
        self._log = Path(f"{path.resolve()}-wal")
        self._next_look_at_log = 0.0

    def check(self) -> None:
        if self._identity() != self._original:
            raise sqlite3.OperationalError(
                f"{self._path} was deleted or replaced. Stop the site, and restore a backup."
            )

    def limit_log(self) -> None:
        if time.monotonic() >= self._next_look_at_log:
            self._next_look_at_log = time.monotonic() + LOG_CHECK_SECONDS
            with suppress(FileNotFoundError):
                if self._log.stat().st_size > checkpoints.MAX_LOG_BYTES:
                    checkpoints.restart_log_in_background()

    def _identity(self) -> tuple[int, bytes] | None:
        with self._reading:
            try:
                self._handle.seek(0)
                return self._path.stat().st_ino, self._handle.read(HEADER_BYTES)
            except OSError:
                return None


class DatabaseWrapper(base.DatabaseWrapper):
    _file: DatabaseFile | None = None  # Shared by all threads.
    _first_connection = threading.Lock()
    _next_check = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self._file:
            self._file.check()
        connection = super().get_new_connection(conn_params)
        checkpoints.configure(connection)
        with self._first_connection:
            if self._file is None and not self.is_in_memory_db():
                DatabaseWrapper._file = DatabaseFile(Path(self.settings_dict["NAME"]))
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        if self._file:
            if time.monotonic() >= self._next_check:
                self._file.check()
                self._next_check = time.monotonic() + CHECK_SECONDS
            self._file.limit_log()
        return super().create_cursor(name)
