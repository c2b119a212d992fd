"""A room's refusals and passing states, which the page tour does not reach."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.classrooms.models import Student
from games.workshop.models import Bot
from tests.classrooms.assignments.course import Homework
from tests.made_up import CODE, english_in, made_up
from tests.pages import text
from tests.trains_site.contests.contest import Contest

pytestmark = pytest.mark.usefixtures("made_up")


@pytest.fixture
def teacher(teacher):
    teacher.defaults["HTTP_ACCEPT_LANGUAGE"] = CODE
    return teacher


def english(*responses):
    return [left for each in responses for left in english_in(each.text, "Ann Bob teacher")]


def test_a_refused_nickname(bulls, client):
    bulls.join("Ann")
    refused = [client.post(bulls.join_url, {"name": name}) for name in ["Ann", "Student 7"]]
    assert made_up("Try adding an initial.") in refused[0].text
    assert english(refused[0], client.get("/join/XX9XX9/")) == []
    assert made_up("Choose another.") in refused[1].text


@pytest.mark.parametrize("name", ["Student 7", "Computer", "A former student"])
def test_nobody_passes_for_a_name_that_the_room_gives_in_any_language(bulls, client, name):
    in_english = {"Accept-Language": "en"}
    page = client.post(bulls.join_url, {"name": made_up(name)}, headers=in_english)
    assert "The room itself uses names like" in page.text


def test_a_refused_round(bulls):
    bulls.join("Ann")
    page = bulls.do("start", minutes=61)
    assert made_up("A timer takes 1 to 60 minutes.") in page.text
    assert english(page) == []


def test_hidden_and_former_students(noughts):
    ann, _bob = noughts.join("Ann", "Bob")
    ann.defaults["HTTP_ACCEPT_LANGUAGE"] = CODE
    noughts.do("start", minutes=5)
    noughts.do("hide-names", switch="on")
    assert made_up("Student 1") in noughts.projector().text
    noughts.do_to("Bob", "remove")
    students = noughts.teacher.get(f"{noughts.url}students/")
    assert english(noughts.projector(), students, ann.get(noughts.join_url)) == []


def test_spreadsheets_stay_in_english(noughts):
    noughts.join("Ann", "Bob")
    for game in ["tic-tac-toe", "bulls-and-cows"]:
        noughts.do("start", game=game)
        noughts.do("end")
    assert noughts.spreadsheet()[0][-2:] == ["Round 1: Tic-Tac-Toe", "Round 2: Bulls and Cows"]


def test_an_assignments_table_and_its_end(noughts):
    homework, (ann,) = Homework(noughts), noughts.join("Ann")
    homework.save(ann, "x = 1", goals=1)
    Bot.objects.update(changed=timezone.now() - timedelta(days=2))
    noughts.do("hide-names", switch="on")
    pages = ["", "edit/", f"work/{Student.objects.get().pk}/"]
    assert english(*(noughts.teacher.get(homework.url + each) for each in pages)) == []
    assert english(noughts.teacher.post(f"{homework.url}delete/", follow=True)) == []


def test_why_a_file_is_left_out_is_stored_in_no_language(noughts):
    homework = Homework(noughts)
    preview = homework.do("files", files=SimpleUploadedFile("Ann.py", b"#" * 2_000_000)).url
    assert english(noughts.teacher.get(preview)) == []
    in_english = noughts.teacher.get(preview, headers={"Accept-Language": "en"})
    assert not set(made_up("aeiou")) & set(in_english.text)


def test_a_contests_refusals(teacher):
    contest = Contest(teacher)
    wrong = contest.do("start", minutes=61, deals=1001, seed="x")
    assert made_up("A league takes 1 to 1.000 deals.") in wrong.text
    assert english(wrong, contest.do("start", deals=2)) == []


def test_a_gradebooks_column_is_found_by_the_title_that_the_teacher_reads(noughts):
    homework, (ann,) = Homework(noughts), noughts.join("Ann")
    homework.save(ann, "x = 1", goals=1)
    for heading in made_up("Tic-Tac-Toe"), "Tic-Tac-Toe":
        sheet = SimpleUploadedFile("grades.csv", f"Name,Quiz,{heading}\nAnn,,\n".encode())
        page = homework.do("gradebook", gradebook=sheet, preview="on")
        assert text(page, "#id_column [selected]") == heading


def test_a_spreadsheet_is_the_same_in_every_language(noughts):
    homework, (ann,) = Homework(noughts), noughts.join("Ann")
    homework.edit(weights=(1, 2, 2, 2))
    homework.save(ann, "x = 1", goals=1)
    for url in f"{homework.url}grades.csv", f"{noughts.url}results.csv", f"{noughts.url}keys.csv":
        in_english = noughts.teacher.get(url, headers={"Accept-Language": "en"})
        assert in_english.status_code == 200
        assert noughts.teacher.get(url).content == in_english.content
    assert homework.grades() == ["14.29"]
