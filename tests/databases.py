"""The tests use SQLite, or the PostgreSQL server that TEST_DATABASE_URL names."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

POSTGRESQL = os.environ.get("TEST_DATABASE_URL")

sqlite_only = pytest.mark.skipif(bool(POSTGRESQL), reason="This is about SQLite.")


def postgresql_only(test):
    needs_it = pytest.mark.skipif(not POSTGRESQL, reason="This needs TEST_DATABASE_URL.")
    return needs_it(pytest.mark.postgresql(test))


def execute(sql):
    with psycopg.connect(POSTGRESQL, autocommit=True) as connection:
        connection.execute(sql)


@contextmanager
def new_database():
    """The environment for a site with an empty database of its own."""
    if not POSTGRESQL:
        yield {}
        return
    name = f"site_{secrets.token_hex(8)}"
    execute(f"CREATE DATABASE {name}")
    try:
        yield {"DATABASE_URL": urlsplit(POSTGRESQL)._replace(path=name).geturl()}
    finally:
        execute(f"DROP DATABASE {name} WITH (FORCE)")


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
