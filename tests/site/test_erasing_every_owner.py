"""Fills a site with every kind of row, erases each owner, and searches the data folder."""

import sqlite3
from contextlib import closing
from uuid import uuid4

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from games.trains_site.board.drawings import SMALL_CITIES
from games.trains_site.contests.models import ContestRound
from games.trains_site.tournaments.knockout.exports import SMALL_PLAYERS
from tests.databases import sqlite_only
from tests.servers import PASSWORD, wait_for
from tests.trains_site.contests.contest import WORKING
from tests.trains_site.maps.places import FRANCE
from tests.trains_site.tournaments.inputs import finishes, sample_files
from tests.visitors.stored import unpacked

pytestmark = sqlite_only

NEVER_FILLED = {
    "gamesite.FirstAdminLink",  # Only on a site with no admin, and so with no names.
    "auth.Group_permissions",  # We use neither of these two.
    "auth.User_user_permissions",
    "axes.AccessLog",  # These three are for options that we leave off.
    "axes.AccessFailureLog",
    "axes.AccessAttemptExpiration",
}


class DataFolder:
    def __init__(self, folder):
        self.folder = folder
        self.filled = set()

    def query(self, sql, file="gamesite.sqlite3"):
        # Read-only, since closing a connection that can write may tidy the files.
        with closing(sqlite3.connect(f"file:{self.folder / file}?mode=ro", uri=True)) as database:
            return database.execute(sql).fetchall()

    def contents(self):
        """Each file's bytes, and each table's values with those that are compressed unpacked."""
        for file in filter(lambda each: each.is_file(), self.folder.rglob("*")):
            yield file.name, file.read_bytes()
        for file in self.folder.glob("*.sqlite3"):
            for (table,) in self.query("SELECT name FROM sqlite_master WHERE type = 'table'", file):
                if rows := self.query(f'SELECT * FROM "{table}"', file):
                    self.filled.add(table)
                    yield table, b"\n".join(unpacked(value) for row in rows for value in row)

    def find(self, words):
        found = self.contents()
        return {(word, place) for place, data in found for word in words if word.encode() in data}

    def erases(self, words, action):
        assert {word for word, _ in self.find(words)} == set(words)
        assert action().status == 200
        try:
            wait_for(lambda: not self.find(words), seconds=30)
        except AssertionError:
            assert self.find(words) == set()


def join(site, room, name):
    student = site.visitor()
    student.post(room.replace("classrooms", "join"), name=name)
    return student


def id_of(browser):
    return browser.cookie("visitor").value.split(":")[0]


def a_visitor_who_did_everything(site, teacher, name):
    me, friend = site.visitor(), site.visitor()
    me.post(f"{me.post('/bulls-and-cows/').path}guess/", guess="1234", edit_id=uuid4())
    me.post(f"{me.post('/bulls-and-cows/daily/').path}give-up/")
    me.post("/bulls-and-cows/reversed/")
    daily = me.post("/trains/daily/", name=name).path
    me.post(f"{daily}resign/")
    me.post(f"{daily}again/")
    for (host, host_name), (guest, guest_name) in [
        [(me, name), (friend, "Bob")],
        [(friend, "Bob"), (me, name)],
    ]:
        challenge = host.post("/bulls-and-cows/challenges/", name=host_name, secret="0271").path
        guest.post(challenge, name=guest_name)
        for path in ["/tic-tac-toe/", "/trains/"]:
            game = host.post(path, opponent="friend", mark="X", name=host_name).path
            guest.post(f"{game}join/", name=guest_name)
            host.post(f"{game}resign/")
            guest.post(f"{game}resign/")
            guest.post(f"{game}rematch/")
    me.post("/tic-tac-toe/", opponent="here", mark="X", name=name, second_name=f"{name} 2")

    me.post("/workshop/kata/", source=f"# By {name}")

    me.post("/workshop/tic-tac-toe/", source=f"raise ValueError('{name}')")
    game = friend.post(me.post("/bots/tic-tac-toe/share/").path).path
    friend.post(f"{game}move/", cell=5)
    wait_for(lambda: len(friend.get(f"{game}record.json").json()["moves"]) == 2, seconds=180)

    own_map = me.post("/maps/new/", towns=FRANCE.replace("Paris", name)).path
    me.post("/trains/", name=name, opponent="Planner", chosen_map=own_map.split("/")[2])

    for game in ["bulls-and-cows", "tic-tac-toe"]:
        room = teacher.post("/classrooms/new/", game=game).path
        place = me.post(room.replace("classrooms", "join"), name=name).path
        join(site, room, "Bob")
        join(site, room, "Cy").post(f"{place}leave/")
        for step in ["start", "end", "start", "end"]:
            teacher.post(f"{room}{step}/")
        me.post(f"{place}practice/")
    room = teacher.post("/classrooms/new/", game="tic-tac-toe").path
    join(site, room, "Bob")
    me.post("/join/", key=teacher.get(f"{room}keys.csv").text.split(",")[-1])

    site.visitor().post(me.post("/history/continue/").path)
    me.post("/history/continue/")
    return me


def a_student_with_a_bot(site, room, name):
    student, place = join(site, room, name), room.replace("classrooms", "join")
    source = f"print('The code of {name}')\n{WORKING}"
    for button in ["", "try/"]:
        student.post(f"{place}bot/{button}", source=source)
    wait_for(lambda: student.get(f"{place}bot.json").json().get("accepted"), seconds=180)
    return student


def test_nothing_is_left_of_whoever_is_forgotten_or_deleted(site):
    site.serve("--no-worker")
    worker, admin, data = site.start("worker"), site.admin(), DataFolder(site.folder)

    def is_playing():
        table = ContestRound._meta.db_table
        return data.query(f"SELECT 1 FROM {table} WHERE stage IN ('waiting', 'playing')")

    def finish_round():
        wait_for(lambda: not is_playing(), 120)

    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    admin.post("/accounts/new/", username="MsHoneysuckle", role="teacher", **passwords)
    teacher = site.visitor()
    teacher.post("/accounts/login/", username="MsHoneysuckle", password=PASSWORD)
    site.visitor().post("/accounts/login/", username="MsHoneysuckle", password="mistyped")

    visitor = a_visitor_who_did_everything(site, teacher, "Wilhelmina")
    data.erases(["Wilhelmina", id_of(visitor)], lambda: visitor.post("/history/forget/"))

    room = teacher.post("/classrooms/new/", game="trains").path
    names = ["Bartholomew", "Persephone", "Montgomery", "Evangeline"]
    between, during, _, _ = (a_student_with_a_bot(site, room, name) for name in names)
    for options in [{"format": "knockout"}, {"format": "league", "deals": 1}]:
        teacher.post(f"{room}start/", **options)
        finish_round()
    for (key,) in data.query("SELECT key FROM tournaments_tournament WHERE room_id > 0"):
        admin.get(f"/tournaments/{key}/again/")
    worker.stop()  # No erasing waits for a worker, nor for the end of a round.
    waiting = site.visitor()
    waiting.post("/workshop/tic-tac-toe/", source="# By Theodosia")
    waiting.post("/tic-tac-toe/", opponent="mine", mark="O", name="Theodosia")
    data.erases(["Theodosia", id_of(waiting)], lambda: waiting.post("/history/forget/"))
    places = {place for _, place in data.find(["Bartholomew", "Persephone"])}
    assert not [place for place in places if place.startswith("tournaments_")]
    data.erases(["Bartholomew", id_of(between)], lambda: between.post("/history/forget/"))
    teacher.post(f"{room}start/", deals=1)
    data.erases(["Persephone", id_of(during)], lambda: during.post("/history/forget/"))
    assert is_playing()
    site.start("worker")
    finish_round()
    assert data.query("SELECT DISTINCT status FROM tournaments_tournament") == [("finished",)]
    assert data.find(["Bartholomew", "Persephone"]) == set()
    [(student,)] = data.query("SELECT id FROM classrooms_student WHERE name = 'Montgomery'")
    data.erases(["Montgomery"], lambda: teacher.post(f"{room}students/{student}/remove/"))
    hand_ins = teacher.post(f"{room}assignments/", exercise="kata").path + "files/"
    for name, confirm in [("Isadora", "on"), ("Cornelius", "")]:
        file = SimpleUploadedFile(f"{name}.py", f"def answer(secret, guess): '{name}'".encode())
        teacher.post(hand_ins, files=file, confirm=confirm)
    admin.post("/workshop/setting/", audience="nobody")
    data.erases(["Evangeline", "Isadora", "Cornelius"], lambda: teacher.post(f"{room}delete/"))

    [(account,)] = data.query("SELECT id FROM auth_user WHERE username = 'MsHoneysuckle'")
    data.erases(["MsHoneysuckle"], lambda: admin.post(f"/accounts/{account}/delete/"))

    admin.post("/privacy/notice/", text="Ask Mr Featherstone.")
    data.erases(["Featherstone"], lambda: admin.post("/privacy/notice/", text=""))

    players = [[f"Maximilian {n}", "Buy-Now"] for n in range(SMALL_PLAYERS + 1)]
    big = admin.post("/tournaments/new/", title="Midwinter Cup", **sample_files(players=players))
    finishes(admin, big.path)
    admin.get(f"{big.path}standings.csv")
    wait_for(lambda: data.query("SELECT 1 FROM tournaments_export WHERE status = 'finished'"))
    data.erases(["Maximilian", "Midwinter Cup"], lambda: admin.post(f"{big.path}delete/"))

    files = sample_files(players=[[f"Philomena {n}", "Buy-Now"] for n in range(4)])
    played = admin.post("/tournaments/new/", **files).path
    finishes(admin, played)
    opened = admin.post("/tournaments/open/", record=admin.get(f"{played}record/").content).path
    finishes(admin, opened)
    desk = admin.get(f"{played}again/").path
    [(draft,)] = data.query("SELECT DISTINCT draft FROM tournaments_draftfile")
    admin.post(reverse("tournaments:typing"), draft=draft, field="title", text="Philomena’s Cup")
    assert ("Philomena", "tournaments_drafttext") in data.find(["Philomena"])
    again = admin.post(desk, draft=draft).path
    towns = "\n".join(f"Town{n}\t{40 + n // 8}\t{n % 8}" for n in range(SMALL_CITIES + 1))
    big_map = admin.get(f"{admin.post('/maps/new/', towns=towns).path}map.json").content
    files["map"] = big_map.replace(b"Town", b"Llanfair")
    league = admin.post("/tournaments/new/", format="league", deals=10_000, **files).path
    wait_for(lambda: data.query("SELECT 1 FROM trains_board_drawing WHERE status = 'finished'"))
    wait_for(lambda: data.query("SELECT 1 FROM tournaments_batch WHERE data IS NOT NULL"))
    data.erases(
        ["Philomena", "Llanfair"],
        lambda: [admin.post(f"{run}delete/") for run in (played, opened, again, league)][-1],
    )

    models = apps.get_models(include_auto_created=True)
    empty = {each._meta.label for each in models if each._meta.db_table not in data.filled}
    assert empty == NEVER_FILLED, "Fill each new model above, and erase it with its owner."
