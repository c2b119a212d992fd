import pytest
from django.test import Client
from pytest_django.asserts import assertContains

from games.classrooms.models import Student
from games.classrooms.views.entering import WRONG_CODES


def test_a_code_may_be_typed_in_any_case_and_with_spaces(client, bulls):
    typed = f" {bulls.code[:3]} - {bulls.code[3:]}".lower()
    assertContains(client.get("/join/", {"code": typed}, follow=True), "Your nickname")
    assert client.post(f"/join/{typed}/", {"name": "Ann"}).url == bulls.join_url


@pytest.mark.parametrize(
    "name", ["ann lee", "AnnLee", " ANN  LEE ", "Ann\u200dLee", "Ａnn Lee", "Ann Lee\ufe0f"]
)
def test_a_taken_nickname_is_refused_kindly(client, bulls, name):
    bulls.join("Ann Lee")
    assertContains(client.post(bulls.join_url, {"name": name}), "already called “Ann Lee”")


def test_a_reload_or_a_double_click_keeps_the_one_place(bulls):
    [ann] = bulls.join("<b>Ann")
    assertContains(ann.post(bulls.join_url, {"name": "Bob"}, follow=True), "&lt;b&gt;Ann")
    assert Student.objects.count() == 1


def test_a_latecomer_gets_a_game_at_once(room):
    room.do("start")
    [late] = room.join("Late")
    assert late.get(f"{room.game_of(late)}record.json").status_code == 200
    assertContains(room.projector(), "0 of 1 finished")


def test_someone_who_comes_between_rounds_waits(room):
    room.do("start")
    room.do("end")
    [late] = room.join("Late")
    assertContains(late.get(room.join_url), "You’re in!")
    assertContains(room.projector(), "Start round 2")


def test_a_locked_room_keeps_its_students_and_takes_no_more(client, bulls):
    [ann] = bulls.join("Ann")
    bulls.do("lock", switch="on")
    assertContains(client.post(bulls.join_url, {"name": "Bob"}), "room is locked")
    assertContains(ann.get(bulls.join_url), "You’re in!")
    bulls.do("lock", switch="off")
    assert client.post(bulls.join_url, {"name": "Bob"}).status_code == 302


def test_a_full_room_says_so(client, bulls, monkeypatch):
    monkeypatch.setattr("games.classrooms.membership.MAX_STUDENTS", 1)
    bulls.join("Ann")
    assertContains(client.post(bulls.join_url, {"name": "Bob"}), "room is full")


def test_guessing_codes_is_limited_but_locks_no_one_else_out(client, bulls):
    [ann] = bulls.join("Ann")
    for browser in (client, ann):
        for _ in range(WRONG_CODES.per_visitor):
            assertContains(browser.get("/join/no%00pe/"), "No room has this code", status_code=404)
    assert client.get(bulls.join_url).status_code == 429
    assert client.get(f"{bulls.join_url}key/").status_code == 429
    assert ann.get(bulls.join_url).status_code == 200
    assert Client().get(bulls.join_url).status_code == 200
    assert 30 * WRONG_CODES.per_visitor < WRONG_CODES.per_address
