from datetime import datetime
from uuid import uuid4

import pytest

from games.classrooms.assignments import models
from games.classrooms.assignments.models import Assignment, Work
from games.workshop.models import Bot, Version
from games.workshop.opponents.models import Opponent
from tests.classrooms.assignments.course import Homework, in_hours
from tests.classrooms.school import HTMX, Classroom, new_teacher
from tests.pages import parse, text, texts


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("2030-07-01T12:00", "2030-07-01T10:00Z"),
        ("2030-01-01 12:00:30", "2030-01-01T11:00:30Z"),
        ("2030-07-01T12:00Z", "2030-07-01T12:00Z"),
        ("2030-07-01T12:00:00-05:00", "2030-07-01T17:00Z"),
        ("2030-07-01", "2030-07-01T21:59:59Z"),
    ],
)
def test_a_due_date_is_in_the_sites_zone_unless_it_names_one(noughts, settings, given, meant):
    settings.TIME_ZONE = "Europe/Berlin"
    assert Homework(noughts, due=given).stored.due == datetime.fromisoformat(meant)


def test_what_is_no_due_date_or_exercise_is_refused(noughts, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    skipped_hour = "2030-03-31T02:30"
    for due in ["05/06/2030", "2030-02-30", "soon", "0001-01-01T00:00+05:00", skipped_hour]:
        assert texts(noughts.do("assignments", exercise="kata", due=due), "#id_due_error")
    assert texts(noughts.do("assignments", exercise="chess"), "#id_exercise_error")
    assert not Assignment.objects.exists()


def test_saving_the_form_as_it_is_changes_nothing(noughts):
    homework = Homework(noughts, due="2030-07-01")
    page = parse(homework.teacher.get(f"{homework.url}edit/"))
    fields = {each["name"]: each.get("value", "") for each in page.select("main input")}
    fields["starter"] = page.select_one("#id_starter").text.replace("\n", "\r\n")
    del fields["shows_marks"]
    before = homework.stored
    assert homework.do("edit", **fields).url == homework.url
    assert (homework.stored.due, homework.stored.starter) == (before.due, "")


@pytest.mark.parametrize("weights", [(0, 0, 0, 0), (-1, 1, 1, 1), ("nan", 1, 1, 1), ("", 1, 1, 1)])
def test_weights_that_give_no_grade_are_refused_and_nothing_typed_is_lost(noughts, weights):
    homework = Homework(noughts)
    assert text(homework.edit(weights, instructions="Mine"), "#id_instructions") == "Mine"
    assert homework.stored.weights == {}


def test_a_double_click_adds_one_and_no_number_comes_back(noughts):
    key = uuid4()
    first = Homework(noughts, form_key=key)
    assert Homework(noughts, form_key=key).url == first.url == f"{noughts.url}assignments/1/"
    first.do("delete")
    assert Homework(noughts).url == f"{noughts.url}assignments/2/"


def test_a_room_holds_only_so_many(noughts, monkeypatch):
    monkeypatch.setattr(models, "MAX_ASSIGNMENTS", 1)
    homework = Homework(noughts)
    for refused in (
        noughts.do("assignments", exercise="kata"),
        homework.do("copy", room=noughts.code),
    ):
        assert text(refused, ".error") == "A room may have up to 1 assignments."


def test_a_new_starter_reaches_only_those_who_have_not_begun(noughts):
    homework = Homework(noughts)
    ann, bob, cy = noughts.join("Ann", "Bob", "Cy")
    homework.save(ann, "# Ann's")
    bob.get(homework.editor)
    homework.edit(starter="# The teacher's", instructions="Use `min` <b>.")
    drafts = [text(each.get(homework.editor), "#source") for each in (ann, bob, cy)]
    assert drafts == ["# Ann's", "# The teacher's", "# The teacher's"]
    page = ann.post(f"{homework.editor}restore/", {"source": "", "restore": 0}, follow=True)
    assert text(page, "#source") == "# The teacher's"
    assert text(page, "#instructions div") == "Use min <b>."


def test_a_copy_has_the_teachers_words_and_no_work(noughts, bulls):
    homework = Homework(noughts)
    homework.edit((1, 2, 3, 4), title="Week 1", instructions="Go", starter="#", due=in_hours(1))
    homework.save(*noughts.join("Ann"), "# Ann's")
    foreign = Classroom(new_teacher("other"), "tic-tac-toe")
    assert texts(homework.do("copy", room=foreign.code), ".errorlist")
    assert homework.do("copy", room=bulls.code).url == f"{bulls.url}assignments/1/"
    copy = Assignment.objects.get(room__code=bulls.code)
    assert (copy.title, copy.instructions, copy.starter, copy.due) == ("Week 1", "Go", "#", None)
    assert copy.weights == homework.stored.weights
    assert not copy.works.exists()


def test_only_the_rooms_teachers_get_in(noughts):
    homework, other, (ann,) = Homework(noughts), new_teacher("other"), noughts.join("Ann")
    for page in "edit/", "copy/", "delete/", "extensions/", "grades.csv":
        assert homework.teacher.get(homework.url + page).status_code == 200
        assert other.get(homework.url + page).status_code == 404
        assert ann.get(homework.url + page).url.startswith("/accounts/login/")


@pytest.mark.parametrize("what", ["student", "assignment", "room"])
def test_code_is_erased_with_its_owner(noughts, what):
    homework, (ann,) = Homework(noughts), noughts.join("Ann")
    homework.save(ann, "# Ann's", goals=1)
    game = ann.post(f"{homework.editor}play/").url
    assert parse(ann.get(game)).select_one("#edit-bot")["href"] == homework.editor
    {
        "student": lambda: noughts.do_to("Ann", "remove"),
        "assignment": lambda: homework.do("delete"),
        "room": lambda: noughts.do("delete"),
    }[what]()
    assert not any(model.objects.exists() for model in (Work, Bot, Version))
    assert not Opponent.objects.exclude(source_data=b"").exists()
    assert ann.get(homework.editor, headers=HTMX)["HX-Redirect"] == noughts.join_url
