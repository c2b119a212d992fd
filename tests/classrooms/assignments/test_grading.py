import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.classrooms.assignments import grading, hosting
from games.classrooms.models import Student
from games.common.jobs.models import Status
from games.workshop import editing
from games.workshop.importing import Text
from games.workshop.models import Version
from tests.classrooms.assignments.course import GOALS, Homework, in_hours, judge, let_pass
from tests.pages import parse, text, texts
from tests.workshop.author import work


@pytest.fixture
def homework(noughts):
    return Homework(noughts)


@pytest.fixture
def ann(noughts):
    return noughts.join("Ann")[0]


@pytest.fixture
def overdue(homework, ann):
    """Ann reached one goal before the due date."""
    homework.save(ann, "# in time", goals=1)
    let_pass(hours=2)
    homework.edit(due=in_hours(-1))
    return homework


def hand_in(homework, source):
    student = Student.objects.get().pk
    return hosting.hand_in_all(homework.stored, {student: Text(source, {})})[student]


def test_a_program_is_judged_and_graded(homework, noughts):
    ann, _ = noughts.join("Ann", "=Bob")
    exercise = homework.stored.exercise
    ann.post(homework.editor, {"source": exercise.model_answer(exercise.goals[1])})
    assert ann.get(f"{homework.editor}result.json").status_code == 202
    assert homework.teacher.get(f"{homework.url}grades.csv").status_code == 202
    work()
    assert ann.get(f"{homework.editor}result.json").json()["version"] == 1
    assert text(ann.get(homework.editor), "#grade") == "Your grade: 50 of 100, for version 1"
    first, second = homework.rows()
    assert list(first) == ["Name", "ID", "Grade", "Version", "Saved", "Similar to", *GOALS]
    assert [first[each] for each in ["Grade", "Version", *GOALS]] == ["50", *"11100"]
    assert list(second.values()) == ["'=Bob", *[""] * 9]


def test_the_last_version_counts_even_if_it_is_worse(homework, ann):
    homework.save(ann, "# good", goals=4)
    homework.save(ann, "# broken", goals=0)
    ann.post(f"{homework.editor}draft/", {"source": "# only typed"})
    assert homework.grades() == ["0"]


@pytest.mark.parametrize(
    ("weights", "grade"),
    [((1, 1, 1, 0), "66.67"), ((0.1, 0.2, 0, 0), "100"), ((0, 0, 0, 5), "0"), ((1, 2, 3, 4), "30")],
)
def test_new_weights_regrade(homework, ann, weights, grade):
    homework.save(ann, "# two goals", goals=2)
    homework.edit(weights)
    assert homework.grades() == [grade]


def test_a_late_save_says_so_and_neither_counts_nor_delays_the_grades(overdue, ann):
    assert text(overdue.save(ann, "# late"), "#late").startswith("Version 2 was saved after")
    assert overdue.grades() == ["25"]
    judge(4)
    assert text(ann.get(overdue.editor), "#grade") == "Your grade: 25 of 100, for version 1"
    overdue.edit(due="")
    assert overdue.grades() == ["100"]
    overdue.edit(due=in_hours(-3))
    assert overdue.grades() == [""]


def test_an_extension_is_for_one_student_and_can_be_taken_back(overdue, ann, noughts):
    (bob,) = noughts.join("Bob")
    overdue.save(ann, "# late", goals=4)
    overdue.save(bob, "# late", goals=4)
    pk = Student.objects.get(name="Ann").pk
    assert texts(overdue.do("extensions", student=pk, due=in_hours(-5)), ".errorlist")
    overdue.do("extensions", student=pk, due=in_hours(1))
    assert overdue.grades() == ["100", ""]
    assert text(ann.get(overdue.editor), "#due").startswith("Extended for you")
    assert text(bob.get(overdue.editor), "#due").startswith("Was due")
    overdue.do(f"extensions/{pk}/end")
    assert overdue.grades() == ["25", ""]


def test_an_extension_never_gives_less_time_than_the_class_has(overdue, ann):
    overdue.do("extensions", student=Student.objects.get().pk, due=in_hours(-0.5))
    overdue.edit(due=in_hours(1))
    assert not parse(overdue.save(ann, "# in time again", goals=2)).select("#late, #overdue")
    assert overdue.grades() == ["50"]


def test_late_saves_do_not_push_out_the_version_that_counts(overdue, ann, monkeypatch):
    monkeypatch.setattr(editing, "MAX_VERSIONS", 2)
    for number in range(4):
        overdue.save(ann, f"# late {number}", goals=4)
    assert overdue.grades() == ["25"]
    assert Version.objects.count() == 3


def test_the_version_that_counts_is_judged_though_late_ones_follow(homework, ann):
    homework.save(ann, "def move(board, mark):\n    return board.index('')\n")
    let_pass(hours=2)
    homework.edit(due=in_hours(-1))
    homework.save(ann, "late =")
    work()
    assert homework.grades() == ["25"]


@pytest.mark.parametrize("status", [Status.FAILED, Status.CANCELLED])
def test_our_failure_is_never_a_zero(overdue, status):
    Version.objects.update(status=status, verdict_data=b"")
    assert [(row["Grade"], row["Version"], row["legal"]) for row in overdue.rows()] == [
        ("", "1", "")
    ]
    overdue.do("judge-again")
    judge(3)
    assert overdue.grades() == ["75"]


def test_a_hand_in_is_in_time_and_opens_in_the_editor(overdue, ann):
    assert hand_in(overdue, "# handed in").is_new
    judge(2)
    assert text(ann.get(overdue.editor), "#source") == "# handed in"
    overdue.save(ann, "# late", goals=4)
    assert not hand_in(overdue, "# handed in").is_new
    assert overdue.grades() == ["50"]
    assert text(ann.get(overdue.editor), "#source") == "# late"


def test_marks_take_the_same_queries_at_any_size(homework, noughts):
    for browser in noughts.join("Ann", "Bob", "Cy", "Di"):
        homework.save(browser, "# any", goals=1)
    assignment = homework.stored
    with CaptureQueriesContext(connection) as queries:
        assert [mark.grade for mark in grading.marks(assignment)] == [25] * 4
    assert len(queries) == 4  # One is for the room.
