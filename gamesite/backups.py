"""A backup is a copy of the SQLite database, with the secret key in a table of its own.

Without the key, a restored site would not recognise its visitors, and they would lose their games.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from gamesite.environment import SECRET_KEY_FILE


def back_up(file: Path) -> None:
    if not _database().exists():
        raise CommandError(f"There is no site in {settings.DATA_DIR} yet.")
    if file.exists():
        raise CommandError(f"{file} exists already. Choose another name.")
    with _copying(_database(), file) as copy:
        copy.execute("CREATE TABLE secret_key AS SELECT ? AS key", [settings.SECRET_KEY])


def restore(file: Path) -> None:
    if _database().exists():
        raise CommandError(
            f"There is a site in {settings.DATA_DIR} already. Stop it and move that folder aside, "
            "or set GAMESITE_DATA_DIR to a new one."
        )
    with _copying(file, _database()) as copy:
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'secret_key'").fetchone():
            raise CommandError(f"{file} was not made by `gamesite backup`.")
        (key,) = copy.execute("SELECT key FROM secret_key").fetchone()
        (settings.DATA_DIR / SECRET_KEY_FILE).write_text(key)
        copy.execute("DROP TABLE secret_key")
        # SQLite would replay the log of a deleted database into this one.
        for ending in ["-wal", "-shm"]:
            Path(f"{_database()}{ending}").unlink(missing_ok=True)


def _database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


@contextmanager
def _copying(source: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """Takes one consistent snapshot, even among writers. The target appears only once whole."""
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(partial, isolation_level=None)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy is a single file.
            yield copy
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CommandError(f"Cannot copy {source} to {target}: {reason}.") from None
    finally:
        if partial.exists():
            partial.unlink()
