from datetime import timedelta

import pytest
from django.utils import timezone

from games.classrooms.assignments import copies, grading
from tests.classrooms.assignments.programs import HONEST, answer, disguised, house_bot
from tests.classrooms.assignments.watching import Watched
from tests.pages import parse, text, texts

LONG = HONEST[0] + HONEST[1]  # It is like no bot for Trains.


@pytest.fixture
def trains(teacher):
    return Watched(teacher, "trains")


def similar_to(watched):
    marks = grading.marks(watched.assignment)
    found = copies.similar_to(watched.assignment, marks)
    return {mark.student.name: found[mark.student.pk] for mark in marks if mark.student.pk in found}


def test_copies_of_a_classmate_a_house_bot_and_a_model_answer_are_named(trains):
    trains.save("Ann", LONG)
    trains.save("Bo", "import mine", {"mine": disguised(LONG)})
    trains.save("Cy", disguised(house_bot("Planner")))
    trains.save("Di", answer("trains", "beats-planner"))
    trains.save("Ed", trains.assignment.starter_source)
    trains.work("Flo")
    assert similar_to(trains) == {
        "Ann": "Bo",
        "Bo": "Ann",
        "Cy": "Planner (house bot)",
        "Di": "beats-planner (model answer)",
    }
    page = trains.get("similar/")
    assert texts(page, "#pairs td:first-of-type") == [
        "The model answer for “beats-planner”",
        "The house bot Planner",
        "Bo",
    ]
    assert "1 program is too short to tell" in text(page, "#compared")
    for link in parse(page).select("#pairs a"):
        sides = parse(trains.get(f"similar/{link['href']}")).select(".side-by-side > section")
        assert [len(side.select("mark")) > 30 for side in sides] == [True, True]


@pytest.mark.parametrize("field", ["starter", "instructions"])
def test_what_the_teacher_gave_is_not_copied(teacher, field):
    watched = Watched(teacher, "trains", **{field: LONG})
    for name in ["Ann", "Bo"]:
        watched.save(name, f"{LONG}\nprint({name!r})")
    assert similar_to(watched) == {}


def test_following_the_hints_or_the_textbook_is_not_copying(teacher):
    watched = Watched(teacher, "tic-tac-toe")
    hinted = answer("tic-tac-toe", "unbeatable")
    for name, source in zip(["Ann", "Bo", "Cy", "Di"], [hinted, hinted, *HONEST], strict=True):
        watched.save(name, source)
    assert text(watched.get("similar/"), "#none") == "No program looks like a copy."


def test_the_version_that_counts_is_compared_or_else_the_last(teacher):
    watched = Watched(teacher, "trains", due=timezone.now() + timedelta(days=1))
    watched.save("Ann", LONG)
    watched.assignment.due = timezone.now()
    watched.assignment.save()
    watched.save("Ann", "pass")
    watched.save("Bo", LONG)
    assert similar_to(watched) == {"Ann": "Bo", "Bo": "Ann"}


def test_hidden_names_stay_hidden(trains):
    for name in ["Annika", "Boris"]:
        trains.save(name, f"# From Annika\n{LONG}")
    trains.hide_names()
    page = trains.get("similar/")
    pair = trains.get(f"similar/{parse(page).select_one('#pairs a')['href']}")
    assert not any(name in each.text for name in ["Annika", "Boris"] for each in [page, pair])
