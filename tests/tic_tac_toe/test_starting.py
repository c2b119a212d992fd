import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from tests.tic_tac_toe.playing import play, start, start_with_friend, take_turns

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "fields",
    [{"opponent": "friend"}, {"opponent": "computer", "level": "easy", "second_name": " "}],
)
def test_only_the_chosen_opponents_fields_are_needed(client, fields):
    assert client.post("/tic-tac-toe/", {"name": "Ann", "mark": "O"} | fields).status_code == 302


@pytest.mark.parametrize(
    ("fields", "choices"),
    [
        ({"opponent": "cat"}, "computer, friend, here, mine"),
        ({"level": "hard"}, "easy, medium, perfect"),
        ({"level": ""}, "easy, medium, perfect"),
        ({"mark": "Z"}, "X, O"),
    ],
)
def test_a_wrong_choice_is_refused_and_the_name_kept(client, fields, choices):
    good = {"opponent": "computer", "name": "Ann", "mark": "X", "level": "easy"}
    page = client.post("/tic-tac-toe/", good | fields)
    assertContains(page, f"Choose one of: {choices}.")
    assertContains(page, 'value="Ann"')


def test_names_are_filled_in_and_then_remembered(client):
    assertContains(client.get("/tic-tac-toe/"), 'value="Player 2"')
    start(client, "here", name="Zoë", second_name="李")
    start(client, "computer", name="Player 1")
    assertContains(client.get("/tic-tac-toe/"), 'value="Zoë"')
    assertContains(client.get("/tic-tac-toe/"), 'value="李"')
    assertContains(client.get("/"), 'value="Zoë"')


def test_a_friends_name_is_remembered_for_the_next_invitation(client, stranger):
    start_with_friend(client, stranger)
    assertContains(stranger.get(start(client, "friend")), 'value="Bob"')


def test_the_home_page_lists_my_unfinished_games_after_the_browser_was_closed(client, stranger):
    games = {
        "Ann against Bob: Ann’s turn (X)": start(client, "here"),
        "Against the computer (perfect): Your turn (X)": start(client, "computer"),
        "Your invitation: Waiting for your friend": start(client, "friend"),
        "Against Bob: Your turn (X)": start_with_friend(client, stranger),
    }
    finished = start(client, "here")
    play(client, finished, "14253")
    reopened = Client()
    reopened.cookies.update({name: c for name, c in client.cookies.items() if c["max-age"]})

    home = reopened.get("/")
    for title, game in games.items():
        assertContains(home, f'<a href="{game}">{title}</a>')
    assertNotContains(home, finished)
    assertNotContains(stranger.get("/"), games["Ann against Bob: Ann’s turn (X)"])


def test_my_record_leaves_out_games_at_one_screen(client, stranger):
    for cells in ["14253", "14253", "123546879"]:
        take_turns(client, stranger, start_with_friend(client, stranger), cells)
    client.post(f"{start(client, 'computer', mark='O')}resign/")
    play(client, start(client, "here"), "14253")
    assertContains(client.get("/"), "won 2, lost 1 and tied 1")
    assertContains(stranger.get("/"), "won 0, lost 2 and tied 1")


def test_more_games_cost_the_home_page_no_more_queries(client, django_assert_num_queries):
    start(client, "computer")
    with CaptureQueriesContext(connection) as at_first:
        client.get("/")
    count = len(at_first)
    for opponent in ["here", "friend", "computer"] * 3:
        start(client, opponent)
    with django_assert_num_queries(count):
        client.get("/")


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\ufe0f"])
def test_a_name_with_nothing_to_see_is_blank(client, name):
    page = client.post("/tic-tac-toe/", {"opponent": "friend", "name": name, "mark": "X"})
    assertContains(page, "cannot be blank")
