"""Run by `test_adding_a_game.py`, in a process whose settings list the toy."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from tests.classrooms.school import HTMX, Classroom, new_teacher, next_poll
from tests.pages import parse, text, texts
from tests.toy.models import Game
from tests.visitors.browsers import history, link

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    ann, bob = Client(), Client()
    url = ann.post(parse(ann.get("/")).select_one("#five form")["action"], {"name": "Ann"}).url
    assert text(bob.get(url), ".invitation h2") == "Ann invites you to play Five"
    bob.post(url, {"name": "Bob"})
    return url, ann, bob


def play(url, *players):
    for player in players:
        player.post(f"{url}move/", {"step": 2})


def test_it_has_a_link_and_a_card_with_the_open_games(match):
    _, ann, _ = match
    home = ann.get("/")
    assert texts(home, ".site-header nav a")[-1] == "Five"
    assert texts(home, "#five .unfinished a") == ["Ann against Bob: At 0"]


def test_friends_play_a_match_and_a_rematch(match):
    url, ann, bob = match
    assert "not your turn" in text(bob.post(f"{url}move/", {"step": 1}), ".error")
    play(url, ann, bob, ann)
    assert Game.objects.get().winners == [0]
    assert text(bob.post(f"{url}rematch/", follow=True), "h1") == "Bob against Ann: 0"


def test_its_history_follows_a_visitor_to_another_device(match):
    url, ann, _ = match
    link(phone := Client(), ann)
    assert history(phone) == {url}


def test_a_visitor_is_erased_from_it(match):
    url, ann, bob = match
    ann.post("/history/forget/")
    assert text(bob.get(url), "h1") == "A former player against Bob: 0"
    bob.post("/history/forget/")
    assert not Game.objects.exists()


def test_it_is_pruned(match):
    Game.objects.update(changed=timezone.now() - timedelta(days=2))
    assert call_command("prune", days=1) == "Games removed: 1."


def test_a_class_plays_a_round_of_it_and_then_another_game():
    room = Classroom(new_teacher("teacher"), "five")
    ann, bob = room.join("Ann", "Bob")
    room.do("start")
    poll = next_poll(room.projector().text)
    play(Game.objects.get().get_absolute_url(), ann, bob, ann)
    assert text(bob.get(room.join_url), "#game h1") == "Ann against Bob: 6"
    assert "Everyone has finished!" in room.teacher.get(poll, headers=HTMX).text
    room.do("end")

    room.do("start", game="tic-tac-toe")
    room.do_to("Ann", "rename", name="Anna")
    assert str(Game.objects.get()) == "Anna against Bob"
    headings, *rows = room.spreadsheet()
    assert [row[headings.index("Round 1: Five")] for row in rows] == ["2.0", "0.0"]
    room.do("delete")
    assert not Game.objects.exists()


def test_its_spreadsheet_has_the_rooms_totals_though_it_adds_no_columns():
    room = Classroom(new_teacher("teacher"), "five")
    ann, bob = room.join("Ann", "Bob")
    room.do("start")
    play(Game.objects.get().get_absolute_url(), ann, bob, ann)
    room.do("end")
    assert room.spreadsheet() == [
        ["Nickname", "Overall place", "Total points"],
        ["Ann", "1", "2.0"],
        ["Bob", "2", "0.0"],
    ]
