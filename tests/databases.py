"""The tests use SQLite, or the PostgreSQL server that TEST_DATABASE_URL names."""

from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from benchmarks.environment import POSTGRESQL, execute

sqlite_only = pytest.mark.skipif(bool(POSTGRESQL), reason="This is about SQLite.")


def postgresql_only(test):
    needs_it = pytest.mark.skipif(not POSTGRESQL, reason="This needs TEST_DATABASE_URL.")
    return needs_it(pytest.mark.postgresql(test))


@contextmanager
def unreachable(url):
    name = urlsplit(url).path.lstrip("/")
    execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    execute(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    try:
        yield
    finally:
        execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
