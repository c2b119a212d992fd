"""Named locks between the processes of one site. A lock is freed if its holder dies."""

import hashlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout


def lock(name: str, *, wait: bool = False) -> AbstractContextManager[bool]:
    """Holds the lock for a `with` block, and tells whether it got it."""
    key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])
    return (_advisory_lock if connection.vendor == "postgresql" else _file_lock)(key, wait)


@contextmanager
def _advisory_lock(key: int, wait: bool) -> Iterator[bool]:
    # A connection of its own, so that the lock lasts while Django's come and go.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        # So that PostgreSQL notices within half a minute if our whole machine is gone.
        cursor.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2")
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock(%s)", [key])
        yield wait or cursor.fetchone()[0]


@contextmanager
def _file_lock(key: int, wait: bool) -> Iterator[bool]:
    try:
        held = FileLock(settings.DATA_DIR / "locks" / f"{key:x}").acquire(blocking=wait)
    except Timeout:
        yield False
    else:
        with held:
            yield True
