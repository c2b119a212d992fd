"""Saves what users store today, for later releases to open: `python -m tests.released.make N`."""

import csv
import io
import json
import os
import re
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import django
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.servers import ROOT, Site, Visitor, wait_for
from tests.trains_site.maps.places import FRANCE
from tests.trains_site.tournaments.inputs import finishes, sample_files, xmanager

STARTER = ROOT / "games/trains_site/exercise/starter.txt"
KATA_STARTER = ROOT / "games/bulls_and_cows/exercises/kata/starter.txt"
SECRET_KEY = "only for the tests"
PLAYERS = [["Zoë", "Hold-10"], ["Bob", "Buy-Now"], ["Cy", "Cheat"], ["Di", "player-bad-end"]]
NOTICE = "Die Schule am Fluß löscht alles nach 90 Tagen."
CLASS_LIST = "Name,Student ID\nZoë Müller,0071\nBob Ray,0072\nCy Okafor,0073\n"
FIRST_FREE = "def move(board, mark):\n    return board.index('')\n"
KATA = """\
from counting import bulls, shared


def answer(secret, guess):
    return bulls(secret, guess), shared(secret, guess) - bulls(secret, guess)
"""
HELPER = """\
def bulls(secret, guess):
    return sum(a == b for a, b in zip(secret, guess))


def shared(secret, guess):
    return len(set(secret) & set(guess))
"""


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
    for part in (trains, deals, league, contest, workshop):
        more_data, more_pages = part(admin)
        data += more_data
        pages += more_pages
    course_data, course_pages, students = course(site, admin)
    admin.post("/privacy/notice/", text=NOTICE)
    pages += [
        *course_pages,
        "/history/",
        admin.post("/bulls-and-cows/challenges/", name="Zoë", secret="0271").path,
    ]
    return {
        "visitor": admin.cookie("visitor").value,
        "data": {path: admin.get(path).text for path in data + course_data},
        "pages": pages,
        "texts": {"/privacy/": NOTICE, f"{course_pages[0]}settings/": "Informatik 9ü"},
        "students": students,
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


def deals(admin):
    """The daily deal, played out, and a friend's game of a challenge on a map with land."""
    daily = play_out(admin, admin.post("/trains/daily/", name="Zoë").path)
    own = admin.post("/maps/new/", towns=FRANCE).path
    chosen = {"name": "Zoë", "opponent": "Buy-Now", "chosen_map": own.split("/")[2]}
    game = play_out(admin, admin.post("/trains/", **chosen).path)
    challenge = re.search(r"/trains/challenges/\w+/", admin.get(game).text)[0]
    attempt = Visitor(admin.url).post(challenge, name="Bob").path
    data = [f"{daily}state.json", f"{game}state.json", f"{attempt}state.json", f"{own}map.json"]
    return data, [daily, f"{daily}replay/", game, attempt, own]


def play_out(player, game):
    player.post(f"{game}move/", keep=[0, 1])
    while player.get(f"{game}state.json").json()["call"]:
        player.post(f"{game}move/", answer='"more cards"')
    wait_for(lambda: player.get(f"{game}state.json").json()["par"])
    return game


def workshop(admin):
    """A version that crashes, one that plays, its link, and a game against it."""
    editor = "/workshop/tic-tac-toe/"
    for source in [FIRST_FREE.replace("index", "indx"), FIRST_FREE]:
        admin.post(editor, source=source)
        answered(admin, f"{editor}result.json")
    link = admin.post("/bots/tic-tac-toe/share/").path
    game = admin.post(link).path
    admin.post(f"{game}move/", cell=5)
    wait_for(lambda: len(admin.get(f"{game}record.json").json()["moves"]) > 1)
    data = [f"{editor}result.json", f"{game}record.json"]
    return data, [editor, f"{editor}versions/2/", link, game]


def answered(visitor, path):
    wait_for(lambda: visitor.get(path).status != 202, seconds=180)
    return visitor.get(path).text


def course(site, admin):
    """Zoë hands in, Bob has an extension and Cy is late, on whatever day this is opened."""
    room = admin.post("/classrooms/new/", game="bulls-and-cows").path
    admin.post(f"{room}settings/", title="Informatik 9ü")
    admin.post(
        f"{room}list/", list=SimpleUploadedFile("class.csv", CLASS_LIST.encode()), confirm="on"
    )
    assignment = admin.post(f"{room}assignments/", exercise="kata", due="2020-05-17").path
    bob = re.search(r'value="(\d+)">Bob', admin.get(f"{assignment}extensions/").text)[1]
    admin.post(f"{assignment}extensions/", student=bob, due="2999-05-17")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as files:
        files.writestr("Zoë Müller/kata.py", KATA)
        files.writestr("Zoë Müller/counting.py", HELPER)
    admin.post(
        f"{assignment}files/", files=SimpleUploadedFile("all.zip", packed.getvalue()), confirm="on"
    )

    editor, results = assignment.replace("classrooms", "join"), {}
    for name, _, key in list(csv.reader(admin.get(f"{room}keys.csv").text.splitlines()))[1:]:
        student = site.visitor()
        student.post("/join/", key=key)
        if name != "Zoë Müller":
            student.post(editor, source=KATA_STARTER.read_text())
        results[key] = {f"{editor}result.json": answered(student, f"{editor}result.json")}
    answered(admin, f"{assignment}grades.csv")
    pages = [room, f"{room}students/", assignment, f"{assignment}work/{bob}/"]
    return [f"{room}keys.csv", f"{assignment}grades.csv"], pages, results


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
