"""Django's SQLite backend, but it stops when its file is deleted or replaced.

SQLite would go on writing to the file that is gone, and open an empty database in its place.
"""

import sqlite3
import threading
import time
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

CHECK_SECONDS = 1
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

    def check(self) -> None:
        if self._identity() != self._original:
            raise sqlite3.OperationalError(
                f"{self._path} was deleted or replaced. Stop the site, and restore a backup."
            )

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
        with self._first_connection:
            if self._file is None:
                connection = super().get_new_connection(conn_params)
                if not self.is_in_memory_db():
                    DatabaseWrapper._file = DatabaseFile(Path(self.settings_dict["NAME"]))
                return connection
        self._file.check()
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        if self._file and time.monotonic() >= self._next_check:
            self._file.check()
            self._next_check = time.monotonic() + CHECK_SECONDS
        return super().create_cursor(name)
