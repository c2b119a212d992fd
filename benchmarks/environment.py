"""Keeps the benchmarks and the tests away from any real site's data."""

import atexit
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

ROOT = Path(__file__).parent.parent
POSTGRESQL = os.environ.get("TEST_DATABASE_URL", "")


def isolate() -> None:
    """Call it before the settings load. The data folder is deleted at exit."""
    for name in [name for name in os.environ if name.startswith("GAMESITE_")]:
        del os.environ[name]
    folder = tempfile.mkdtemp(prefix="gamesite-tests-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ["DATABASE_URL"] = POSTGRESQL
    os.environ["GAMESITE_DATA_DIR"] = folder
    os.environ["GAMESITE_TIME_ZONE"] = "UTC"
    os.environ["GAMESITE_SANDBOX_DIR"] = str(ROOT / ".sandbox_cache")  # Later runs reuse the build.


def execute(sql: str) -> None:
    with psycopg.connect(POSTGRESQL, autocommit=True) as connection:
        connection.execute(sql)


@contextmanager
def new_database() -> Iterator[dict[str, str]]:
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
