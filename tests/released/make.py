"""Saves what users store today, for later releases to open: `python -m tests.released.make N`."""

import json
import os
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

from tests.servers import ROOT, Site, wait_for
from tests.trains_site.maps.places import FRANCE
from tests.trains_site.tournaments.inputs import finishes, sample_files, xmanager

STARTER = ROOT / "games/trains_site/exercise/starter.txt"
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
    for more_data, more_pages in (trains(admin), league(admin), contest(admin)):
        data += more_data
        pages += more_pages
    pages += [
        "/history/",
        admin.post("/bulls-and-cows/challenges/", name="Zoë", secret="0271").path,
    ]
    return {
        "visitor": admin.cookie("visitor").value,
        "data": {path: admin.get(path).text for path in data},
        "pages": pages,
    }


def trains(admin):
    """A map of one's own, a game on it that goes on, and one that is over."""
    own = admin.post("/maps/new/", towns=FRANCE).path
    admin.post(f"{own}edit/", action="city", city="Paris", name="Lutèce")
    chosen = {"name": "Zoë", "opponent": "Surveyor", "chosen_map": own.split("/")[2]}
    going_on, over = (admin.post("/trains/", **chosen).path for _ in range(2))
    admin.post(f"{going_on}move/", keep=[0, 1])
    admin.post(f"{going_on}move/", answer='"more cards"')
    admin.post(f"{over}resign/")
    data = [f"{own}map.json", f"{going_on}state.json", f"{over}state.json"]
    return data, [own, going_on, f"{over}replay/"]


def league(admin):
    files = sample_files(players=PLAYERS)
    run = admin.post("/tournaments/new/", format="league", deals=3, **files).path
    finishes(admin, run)
    pages = [run, f"{run}entrants/3/", f"{run}entrants/1/best/", f"{run}present/"]
    return [f"{run}result.json", f"{run}standings.csv"], pages


def contest(admin):
    room = admin.post("/classrooms/new/", game="trains").path
    join = admin.post(room.replace("classrooms", "join"), name="Zoë").path

    def press(button):
        admin.post(f"{join}bot/{button}", source=STARTER.read_text())
        wait_for(lambda: "<progress" not in admin.get(join).text, seconds=180)
        return admin.get(join).text

    press("")
    admin.post(f"{room}start/", deals=2, house_bots="on")
    wait_for(lambda: "Round 1 is over" in admin.get(room).text)
    replay = re.search(r"/trains/runs/\w+/", press("try/"))[0]
    press("measure/")
    return [f"{join}bot.json", f"{room}results.csv"], [room, join, replay]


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
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    make(Path(__file__).parent / sys.argv[1])
