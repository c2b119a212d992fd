"""What users stored with a release opens in every later one. Never edit these folders."""

import csv
import json
from pathlib import Path

import pytest
from pytest_django.asserts import assertContains

from tests.released.sites import expected, upgrade

pytestmark = pytest.mark.parametrize(
    "release", sorted(file.parent.name for file in Path(__file__).parent.glob("*/site.sql"))
)


@pytest.mark.postgresql
def test_a_database_opens_whole_after_all_migrations(site, release):
    admin = upgrade(site, release)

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
    for path, text in expected(release).get("texts", {}).items():
        assert text in admin.get(path).text
    for key, results in expected(release).get("students", {}).items():
        student = site.visitor()
        student.post("/join/", key=key)
        for path, then in results.items():
            assert json.loads(then).items() <= student.get(path).json().items()

    for path, then in expected(release)["data"].items():
        if path.endswith("state.json") and json.loads(then)["call"] == "play":
            admin.post(path.replace("state.json", "move/"), answer='"more cards"')
            before, after = json.loads(then), json.loads(admin.get(path).text)
            assert (after["call"], _cards(after)) == ("play", _cards(before) + 2)


def _cards(game):
    return sum(game["state"]["this"]["cards"].values())


def test_a_record_opens_and_replays(admin_client, release):
    with (Path(__file__).parent / release / "cup.jsonl.gz").open("rb") as record:
        url = admin_client.post("/tournaments/open/", {"record": record}).url
    assert admin_client.get(f"{url}result.json").json() == expected(release)["record"]
    replay = admin_client.get(f"{url}rounds/1/tables/1/replay/?ejected=Cy")
    assertContains(replay, "Cy made an illegal move")
