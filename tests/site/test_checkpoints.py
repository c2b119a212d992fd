"""SQLite's log stays small, and is only copied in a way that its WAL-reset bug cannot strike."""

import sqlite3
from contextlib import closing

from tests.databases import sqlite_only
from tests.servers import wait_for

pytestmark = sqlite_only

MB = 1024 * 1024
PRELUDE = """
import sqlite3
from django.conf import settings
from django.db import connection
from games.common.locks import lock
from gamesite.sqlite.checkpoints import checkpoint

file = settings.DATABASES["default"]["NAME"]
cursor = connection.cursor()
cursor.execute("CREATE TABLE filler (data)")
"""


def run(site, code):
    """The words that the code prints, in a process of the site."""
    return site.run("shell", "--no-imports", "-c", PRELUDE + code).split()


def test_no_commit_starts_a_checkpoint(site):
    code = """
before = file.stat().st_size
cursor.execute("INSERT INTO filler VALUES (zeroblob(20000000))")
print(file.stat().st_size - before)
"""
    assert run(site, code) == ["0"]


def test_a_checkpoint_never_starts_on_a_log_that_is_all_copied(site):
    code = """
connect = sqlite3.dbapi2.connect

def note(statement):
    if "wal_checkpoint" in statement:
        # The log's index holds its number of pages at byte 16, and the number copied at byte 96.
        index.seek(0)
        numbers = memoryview(index.read(100)).cast("I")
        print(numbers[4] > numbers[24])

def traced(*arguments, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(note)
    return database

index = open(f"{file}-shm", "rb", buffering=0)
sqlite3.dbapi2.connect = traced
for mode in ["RESTART", "RESTART", "TRUNCATE", "TRUNCATE"]:
    assert checkpoint(mode)
"""
    assert run(site, code) == ["True"] * 8


def test_one_checkpoint_runs_at_a_time(site):
    code = """
before = file.stat().st_size
with lock("checkpoint"):
    print(checkpoint("TRUNCATE"), file.stat().st_size - before)
"""
    assert run(site, code) == ["False", "0"]


def test_a_running_site_shrinks_its_log_and_keeps_its_jobs_without_one(site):
    site.serve()
    visitor, log = site.visitor(), site.folder / "gamesite.sqlite3-wal"
    run(site, "cursor.execute('INSERT INTO filler VALUES (zeroblob(20000000))')")
    assert log.stat().st_size > 16 * MB
    wait_for(lambda: visitor.post("/bulls-and-cows/") and log.stat().st_size <= 4 * MB)

    jobs = site.folder / "jobs.sqlite3"
    wait_for(lambda: jobs.exists() and jobs.stat().st_size)
    with closing(sqlite3.connect(jobs, timeout=30)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)
