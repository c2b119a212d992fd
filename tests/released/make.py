"""Saves what users store today, for later releases to open: `python -m tests.released.make N`."""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"

from tests.servers import Site
from tests.tournaments.inputs import finishes, sample_files, xmanager

SECRET_KEY = "only for the tests"
PLAYERS = [["Zoë", "Hold-10"], ["Bob", "Buy-Now"], ["Cy", "Cheat"], ["Di", "player-bad-end"]]


def use(site):
    """Does a little of everything, and returns the addresses at which the data can be read."""
    admin = site.admin()
    code = admin.post("/bulls-and-cows/", secret="0271").path
    admin.post(f"{code}guess/", guess="1234")
    admin.post(f"{code}help/")
    line = admin.post(
        "/tic-tac-toe/", opponent="here", name="Zoë", second_name="Bob", mark="X"
    ).path
    for cell in "14253":
        admin.post(f"{line}move/", cell=cell)
    run = admin.post("/tournaments/new/", title="Cup", **sample_files(players=PLAYERS)).path
    finishes(admin, run)
    data = [f"{code}record.json", f"{line}record.json", f"{run}result.json", f"{run}standings.csv"]
    pages = [code, f"{line}review/", run, f"{run}rounds/1/tables/1/replay/", f"{run}present/"]
    pages.append(admin.post("/bulls-and-cows/reversed/").path)
    for game in ["bulls-and-cows", "tic-tac-toe"]:
        room = admin.post("/classrooms/new/", game=game).path
        pages += [room, admin.post(room.replace("classrooms", "join"), name="Zoë").path]
        admin.post(f"{room}start/")
        data.append(f"{room}results.csv")
    return {
        "visitor": admin.cookie("visitor").value,
        "data": {path: admin.get(path).text for path in data},
        "pages": pages,
    }


def make(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data, Site(data) as site:
        site.environment["GAMESITE_SECRET_KEY"] = SECRET_KEY
        site.serve()
        expected = use(site)
        with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
            (folder / "site.sql").write_text("\n".join(database.iterdump()), "utf-8")
    printed = xmanager(sample_files(players=PLAYERS), "--record", folder / "cup.jsonl.gz")
    expected["record"] = json.loads(printed)
    (folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")


if __name__ == "__main__":
    make(Path(__file__).parent / sys.argv[1])
