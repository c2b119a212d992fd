"""Gives a new site the database that a release left, on SQLite or on PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from tests.released.make import SECRET_KEY

MIGRATE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import modify_settings
# The first release had Django's admin.
with modify_settings(INSTALLED_APPS=dict(append="django.contrib.admin.apps.SimpleAdminConfig")):
    MigrationExecutor(connection).migrate({})
"""


def expected(release):
    return json.loads((Path(__file__).parent / str(release) / "expected.json").read_text())


def install(site, release, changes=""):
    """`changes` is SQL for SQLite, to add what the saved site does not have."""
    site.folder.mkdir()
    site.environment["GAMESITE_SECRET_KEY"] = SECRET_KEY
    url = site.environment.get("DATABASE_URL")
    saved = (Path(__file__).parent / str(release) / "site.sql").read_text("utf-8")
    with closing(sqlite3.connect(":memory:" if url else site.folder / "gamesite.sqlite3")) as old:
        old.executescript(saved + changes)
        if url:
            latest = old.execute("SELECT app, max(name) FROM django_migrations GROUP BY app")
            printed = site.run("shell", "--no-imports", "-c", MIGRATE.format(latest.fetchall()))
            assert not printed, printed
            _copy(old, url)


def upgrade(site, release, changes=""):
    """The admin's browser on the upgraded site. It is also the visitor who played there."""
    install(site, release, changes)
    site.serve("--no-worker")
    admin = site.admin()
    admin.cookie("visitor").value = expected(release)["visitor"]
    return admin


def query(site, sql):
    url = site.environment.get("DATABASE_URL")
    database = psycopg.connect(url) if url else sqlite3.connect(site.folder / "gamesite.sqlite3")
    with closing(database):
        return database.execute(sql).fetchall()


def _copy(old, url):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with psycopg.connect(url, options="-c timezone=UTC") as new:
        for (table,) in old.execute(tables).fetchall():
            rows = old.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            new.execute(f"DELETE FROM {table}")
            with new.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if old.execute("SELECT 1 FROM sqlite_sequence WHERE name = ?", [table]).fetchone():
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                new.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")
