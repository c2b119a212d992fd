"""What a German teacher types and reads, and what their students began with."""

import pytest

from games.classrooms.models import Student
from tests.classrooms.assignments.course import Homework
from tests.classrooms.assignments.hand_ins.zips import BOT, upload, zipped
from tests.pages import parse, text, texts


@pytest.fixture
def homework(noughts):
    noughts.teacher.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    return Homework(noughts)


def edit_page(homework):
    return parse(homework.teacher.get(f"{homework.url}edit/"))


def german_starter(homework):
    return edit_page(homework).select_one("#id_starter").text.lstrip()


def test_a_weight_may_have_a_decimal_comma(homework):
    homework.edit(["1,5", "0.5", "10", "1000"])
    assert list(homework.stored.weights.values()) == [1.5, 0.5, 10, 1000]
    fields = edit_page(homework).select(".weights [type=text]")
    assert [each["value"] for each in fields] == ["1,5", "0,5", "10", "1000"]


def test_the_usual_starter_is_shown_in_german_and_stays_the_usual_one(homework):
    starter = german_starter(homework)
    assert starter.startswith("# Das Brett")
    assert homework.edit(starter=starter).status_code == 302
    assert homework.stored.starter == ""


def test_a_starters_german_comments_are_not_the_students_changes(homework, noughts):
    (ann,) = noughts.join("Ann")
    homework.save(ann, f"{german_starter(homework)}x = 1\n")
    url = f"{homework.url}work/{Student.objects.get().pk}/"
    page = homework.teacher.get(url, headers={"Accept-Language": "en"})
    assert "x = 1" in text(page, "#changes")
    assert "The board" not in text(page, "#changes")


def test_an_untouched_german_starter_is_not_taken_for_the_bot(homework):
    files = zipped({"Ann Lee/my_bot.py": german_starter(homework), "Ann Lee/schlau.py": BOT})
    homework.do("files", files=upload(files), confirm="on")
    assert Student.objects.get().works.get().bot.last_saved.source == BOT


def test_a_name_with_an_umlaut_is_in_its_place_in_the_alphabet(homework, noughts):
    noughts.join("Zoë", "Özlem", "ann", "Pia")
    homework.edit(due="2030-07-01")
    page = homework.teacher.get(f"{homework.url}extensions/")
    assert texts(page, "#id_student option")[1:] == ["ann", "Özlem", "Pia", "Zoë"]
