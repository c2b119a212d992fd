"""Thirty students at once, from one address, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classrooms.school import game_in

NAMES = [f"Kim {number}" for number in range(30)]


def all_at_once(action, *columns):
    with ThreadPoolExecutor(len(NAMES)) as pool:
        return list(pool.map(action, *columns))


@pytest.fixture(scope="module")
def teacher(running_site):
    return running_site.admin()


@pytest.fixture(scope="module")
def students(running_site):
    return [running_site.visitor() for _ in NAMES]


def begin(teacher, students, game):
    room = teacher.post("/classrooms/new/", game=game).path
    join = room.replace("classrooms", "join")
    pages = all_at_once(lambda student, name: student.post(join, name=name), students, NAMES)
    assert all("You’re in!" in page.text for page in pages)
    all_at_once(lambda _: teacher.post(f"{room}start/", secret="0271"), range(2))
    return room, all_at_once(lambda student: game_in(student.get(join).text), students)


def take_turn(student, path, **fields):
    page = student.post(path, **fields)
    assert (page.status, page.path[:6]) == (200, "/join/"), "A refusal does not redirect."


def test_a_round_of_bulls_and_cows(teacher, students):
    def crack(student, game):
        for version, guess in enumerate(["1234", "5678", "0271"]):
            take_turn(student, f"{game}guess/", guess=guess, version=version)

    room, games = begin(teacher, students, "bulls-and-cows")
    all_at_once(crack, students, games)
    assert "30 of 30" in teacher.post(f"{room}end/").text
    assert teacher.get(f"{room}results.csv").text.count('"cracked",3,0') == 30


def test_a_round_of_tic_tac_toe(teacher, students):
    def play(game):
        seated = {n: p for n, p, its in zip(NAMES, students, games, strict=True) if its == game}
        names = teacher.get(f"{game}record.json").json()["players"]
        for turn, cell in enumerate("14253"):
            take_turn(seated[names["XO"[turn % 2]]], f"{game}move/", cell=cell, version=turn)

    room, games = begin(teacher, students, "tic-tac-toe")
    all_at_once(play, set(games))
    assert "Start round 2" in teacher.post(f"{room}end/").text
    results = teacher.get(f"{room}results.csv").text
    assert (results.count(",2,1,0,0"), results.count(",0,0,0,1")) == (15, 15)
