"""What users stored with a release opens in every later one. Never edit these folders."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from pytest_django.asserts import assertContains

from tests.databases import sqlite_only
from tests.released.make import SECRET_KEY

pytestmark = pytest.mark.parametrize(
    "release",
    [file.parent for file in Path(__file__).parent.glob("*/site.sql")],
    ids=lambda f: f.name,
)


def expected(release):
    return json.loads((release / "expected.json").read_text())


@sqlite_only
def test_a_database_opens_whole_after_all_migrations(site, release):
    site.folder.mkdir()
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        database.executescript((release / "site.sql").read_text("utf-8"))
    site.environment["GAMESITE_SECRET_KEY"] = SECRET_KEY
    site.serve("--no-worker")
    admin = site.admin()
    admin.cookie("visitor").value = expected(release)["visitor"]

    for path, then in expected(release)["data"].items():
        now = admin.get(path).text
        if then.startswith("{"):  # A JSON object may gain keys.
            assert json.loads(then).items() <= json.loads(now).items()
        elif path.startswith("/classrooms/"):  # A room's CSV may gain columns at the end.
            rows = zip(csv.reader(then.splitlines()), csv.reader(now.splitlines()), strict=True)
            assert all(new[: len(old)] == old for old, new in rows)
        else:
            assert now == then
    for path in expected(release)["pages"]:
        assert admin.get(path)[:2] == (200, path)


def test_a_record_opens_and_replays(admin_client, release):
    with (release / "cup.jsonl.gz").open("rb") as record:
        url = admin_client.post("/tournaments/open/", {"record": record}).url
    assert admin_client.get(f"{url}result.json").json() == expected(release)["record"]
    replay = admin_client.get(f"{url}rounds/1/tables/1/replay/?ejected=Cy")
    assertContains(replay, "Cy made an illegal move")
