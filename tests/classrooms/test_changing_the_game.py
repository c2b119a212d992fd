from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains

from games.bulls_and_cows import information
from games.classrooms.models import Result, Room, Round
from tests.pages import parse

BULLS_COLUMNS = ["Round", "Place", "Nickname", "Result", "Guesses", "Asked for help"]
TOTALS = ["Overall place", "Total points"]
SKILL = ["Average skill (%)", "Total contradictions"]


@pytest.fixture
def students(bulls):
    """After a round: Ann was quickest, Bob wasted a guess, and Cy never guessed."""
    ann, bob, cy = bulls.join("Ann", "Bob", "Cy")
    bulls.do("start", secret="0271")
    bulls.guess(ann, "3456", "0271")
    bulls.guess(bob, "3456", "6543", "0271")
    bulls.do("end")
    return ann, bob, cy


def test_totals_run_across_both_games_and_nobody_joins_again(bulls, students):
    ann, bob, _ = students
    assertContains(bulls.projector(), "up to 2 points: 1 for cracking the secret")
    bulls.do("start", game="tic-tac-toe")
    assert all("tic-tac-toe" in bulls.game_of(browser) for browser in students)
    bulls.play(ann, bob, "142596")
    bulls.do("end")
    rounds = ["Round 1: Bulls and Cows", "Round 2: Tic-Tac-Toe"]
    assert bulls.spreadsheet() == [
        ["Nickname", *TOTALS, *SKILL, "Wins", "Ties", "Losses", *rounds],
        ["Bob", "1", "3.5", "50", "1", "1", "0", "0", "1.5", "2.0"],
        ["Ann", "2", "2.0", "100", "0", "0", "0", "1", "2.0", "0.0"],
        ["Cy", "3", "0.0", "", "0", "0", "0", "0", "0.0", "0.0"],
    ]
    assertContains(bob.get(bulls.join_url), "Overall you are 1st, with 3.5 points.")


def test_a_room_of_one_game_keeps_that_games_columns_first(bulls, students, noughts):
    headings, _, bob, _ = bulls.spreadsheet()
    assert headings == [*BULLS_COLUMNS, *TOTALS, *SKILL]
    assert bob == ["1", "2", "Bob", "cracked", "3", "0", "2", "1.5", "50", "1"]
    assert noughts.spreadsheet() == [
        ["Place", "Nickname", "Points", "Wins", "Ties", "Losses", *TOTALS]
    ]


def test_students_who_tie_share_the_point_for_speed(bulls):
    browsers = bulls.join("Ann", "Bob", "Cy")
    bulls.do("start", secret="0271")
    for browser in browsers:
        bulls.guess(browser, "0271")
    bulls.do("end")
    assert list(Result.objects.values_list("points", flat=True)) == [1.5] * 3


def test_the_export_measures_what_a_stopped_server_did_not(bulls, students):
    before = bulls.spreadsheet()
    Result.objects.update(figures=None)
    assert bulls.spreadsheet() == before


def test_the_export_computes_no_skill_and_asks_no_more_for_a_larger_class(
    bulls, students, monkeypatch
):
    def count_queries():
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as queries:
            patch.delattr(information, "skill")
            bulls.spreadsheet()
        return len(queries)

    before = count_queries()
    bulls.join(*"DEFG")
    bulls.do("start")
    bulls.do("end")
    assert count_queries() == before + 1  # For the second round.


def test_a_refused_start_keeps_the_choices_and_the_game(noughts):
    assertContains(noughts.do("start", game="chess"), "Choose a game")
    page = noughts.do("start", game="bulls-and-cows", secret="1123", minutes=3)
    for kept in ("repeated digit", '"bulls-and-cows" selected', '"3" selected', 'value="1123"'):
        assertContains(page, kept)
    assert not Round.objects.exists()
    assert Room.objects.get().activity_slug == "tic-tac-toe"


def test_the_game_does_not_change_during_a_round(bulls):
    bulls.do("start")
    bulls.do("start", game="tic-tac-toe")
    assert Room.objects.get().activity_slug == "bulls-and-cows"


def test_two_rooms_from_one_form_may_come_to_play_the_same_game(teacher):
    key, games = uuid4(), ["bulls-and-cows", "tic-tac-toe"]
    for url in [teacher.post("/classrooms/", {"game": g, "form_key": key}).url for g in games]:
        assert teacher.post(f"{url}start/", {"game": "tic-tac-toe"}).url == url


def test_the_room_links_the_lesson_plan_of_its_game_which_leads_back(bulls, noughts):
    for room, plan in [(bulls, "information"), (noughts, "minimax")]:
        link = parse(room.projector()).select_one(f'a[href^="/lessons/{plan}/"]')
        assert parse(room.teacher.get(link["href"])).select_one(".back a")["href"] == room.url


@pytest.mark.parametrize("back", ["", "//elsewhere.example/", "javascript:void(0)"])
def test_a_lesson_plan_leads_back_only_within_the_site(client, back):
    assert not parse(client.get("/lessons/minimax/", {"back": back})).select(".back")
