import pytest
from django.test import Client

from games.workshop.opponents.models import Opponent
from tests.classrooms.assignments.programs import answer
from tests.classrooms.assignments.watching import Watched
from tests.pages import parse, text, texts
from tests.workshop.author import work

LEGAL = answer("tic-tac-toe", "legal")


@pytest.fixture
def watched(teacher):
    watched = Watched(teacher, "tic-tac-toe")
    watched.save("Max Ott", f"# max ott\nmax(1, 2)\n{LEGAL}")
    return watched


def press(watched, name, button, query="", **fields):
    url = f"{watched.url}{watched.work_path(name)}projector/{button}/?version=1{query}"
    return watched.teacher.post(url, fields, follow=True)


def test_the_code_stands_beside_its_game_without_the_name(watched):
    page = press(watched, "Max Ott", "play", "&name=hidden", mark="O")
    assert text(page, "#game").startswith("Playing…")
    assert text(page, "h1") == "A student’s program Version 1"
    assert texts(page, "#code li")[:2] == ["# ••• •••", "max(1, 2)"]
    work()
    page = watched.teacher.get(parse(page).select_one("#game")["data-live"])
    assert "As O, against the computer" in text(page, "#game")
    assert "Ott" not in page.text


def test_the_class_plays_one_program_at_a_time_until_it_is_withdrawn(watched):
    (cy,) = watched.classroom.join("Cy")
    watched.save("Bo", LEGAL)

    def offered():
        return [each["action"] for each in parse(cy.get(editor)).select("#shared-bot")]

    editor = watched.assignment.editor_url
    assert offered() == []
    press(watched, "Max Ott", "share")
    (first,) = offered()
    assert cy.post(first).url.startswith("/tic-tac-toe/")
    for _ in range(2):
        press(watched, "Bo", "share")
    (second,) = offered()
    assert [Client().get(link).status_code for link in (first, second)] == [404, 200]
    watched.teacher.post(f"{watched.url}withdraw/")
    assert offered() == []


def test_the_copy_goes_with_its_student(watched):
    link = parse(press(watched, "Max Ott", "share")).select_one("#invitation a")["href"]
    Client().post(link)
    watched.classroom.do_to("Max Ott", "remove")
    assert [bytes(each.source_data) for each in Opponent.objects.all()] == [b""]
    assert Client().get(link).status_code == 404


def test_the_table_tells_of_a_students_try_and_not_of_the_projectors(watched):
    (cy,) = watched.classroom.join("Cy")
    editor = watched.assignment.editor_url
    cy.post(editor, {"source": "def move(board, mark): return 0"})
    work()
    error = watched.row("Cy")[-1]
    press(watched, "Cy", "play")
    assert watched.row("Cy")[-1] == error != ""
    cy.post(f"{editor}try/", {"source": "def move(board, mark): return bord"})
    work()
    assert "bord" in watched.row("Cy")[-1]
    assert "bord" in text(watched.get(watched.work_path("Cy")), "#verdict .error")


def test_the_projectors_game_leaves_the_students_own_try_alone(watched):
    (cy,) = watched.classroom.join("Cy")
    editor = watched.assignment.editor_url
    cy.post(f"{editor}try/", {"source": LEGAL, "mark": "X"})
    press(watched, "Cy", "play", mark="O")
    work()
    assert "As X, against" in text(cy.get(editor), "#panel")
    assert "As O, against" not in text(cy.get(editor), "#panel")
