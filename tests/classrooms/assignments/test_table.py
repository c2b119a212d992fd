from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.workshop.models import Version
from tests.classrooms.assignments.programs import answer
from tests.classrooms.assignments.watching import Watched
from tests.classrooms.school import HTMX, new_teacher
from tests.pages import parse, text, texts
from tests.workshop.author import work

BULLS, COWS = answer("kata", "bulls"), answer("kata", "cows")
BROKEN = "# By Ann Lee\ndef answer(secret, guess):\n    raise KeyError('Ann')\n"


@pytest.fixture
def kata(teacher):
    return Watched(teacher, "kata")


def test_a_row_follows_the_work_and_shows_the_grade_only_when_asked(kata):
    assert kata.row("Ann") == ["Ann", "Not started", "", "", ""]
    kata.save("Ann", BULLS)
    work()
    kata.save("Ann", COWS)
    assert kata.row("Ann") == ["Ann", "Just now", "2 Judging…", "1 of 4 goals", ""]
    work()
    assert kata.row("Ann", "?grades=shown") == ["Ann", "Just now", "2", "2 of 4 goals", "50", ""]
    assert texts(kata.get(), "#summary b") == ["1 / 1"] * 3 + ["0 / 1"] * 2
    poll = parse(kata.get("?grades=shown")).select_one("#class")["data-live"]
    assert texts(kata.teacher.get(poll, headers=HTMX), ".grade") == ["50"]


def test_a_late_save_is_pointed_out_and_leaves_the_grade(kata):
    kata.save("Ann", BULLS)
    kata.assignment.due = timezone.now()
    kata.assignment.save()
    work()
    kata.save("Ann", COWS)
    work()
    assert kata.row("Ann", "?grades=shown")[2:5] == ["2 Late", "2 of 4 goals", "25"]
    late, counted = texts(kata.get(kata.work_path("Ann")), "#history li")[1:]
    assert late.endswith("Late")
    assert counted.endswith("Counts for the grade")


def test_five_saves_with_no_new_goal_are_stuck_until_one_reaches_one(kata):
    for source in [BULLS, BROKEN, BULLS, BROKEN, BULLS]:
        kata.save("Ann", source)
        work()
    assert kata.row("Ann")[-1] == ""
    kata.save("Ann", BROKEN)
    work()
    assert kata.row("Ann")[-1].startswith("Stuck for 5 saves")
    assert text(kata.get(), "#stuck") == "1 student is stuck Ann"
    kata.save("Ann", COWS)
    work()
    assert kata.row("Ann")[-1] == ""


def test_an_error_that_stays_is_stuck(kata):
    kata.save("Ann", BROKEN)
    work()
    assert kata.row("Ann")[-1].startswith("Line 3")
    Version.objects.update(asked=timezone.now() - timedelta(minutes=6))
    assert kata.row("Ann")[-1].startswith("Stuck on an error Line 3")
    assert texts(kata.get(kata.work_path("Ann")), "#code mark") == ["raise KeyError('Ann')"]


def test_a_class_of_any_size_costs_the_same_queries_and_typing_signals_nothing(kata):
    counts = []
    for size in [1, 12]:
        for number in range(size):
            kata.save(f"Name {size} {number}", BULLS)
        kata.get()
        with CaptureQueriesContext(connection) as queries:
            page = kata.get("?grades=shown")
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert parse(page).select_one("#class")["data-topics"] == ""


def test_hidden_names_stay_hidden_in_errors_and_in_comments(kata):
    kata.save("Ann Lee", BROKEN)
    work()
    kata.hide_names()
    own = kata.work_path("Ann Lee")
    for path in ["", own, f"{own}?version=0", f"{own}projector/?version=1"]:
        assert "Ann" not in text(kata.get(path), "html")
    assert texts(kata.get(own), "#code li")[0] == "# By ••• •••"


def test_a_row_opens_the_code_with_its_helpers_and_what_changed(kata):
    kata.save("Ann", "one = 1\n")
    kata.save("Ann", "one = '<b>'\n", {"items": "two = 2\n"})
    url = parse(kata.get()).select_one("#students a")["href"]
    page = kata.teacher.get(url)
    assert texts(page, "#code figure") == ["my_bot.py one = '<b>'", "items.py two = 2"]
    assert texts(page, "#changes ins") == ["+ one = '<b>'", "+ two = 2"]
    assert texts(kata.teacher.get(f"{url}?version=1"), "#code figure") == ["my_bot.py one = 1"]
    assert kata.teacher.get(f"{url}?version=9").status_code == 404
    assert new_teacher("other").get(url).status_code == 404
