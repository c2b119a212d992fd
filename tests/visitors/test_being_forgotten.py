import zlib

import pytest
from django.apps import apps
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game, Puzzle
from games.common.forgetting import BATCH
from games.common.matches.seats import Seat
from games.tic_tac_toe import models as tic_tac_toe
from gamesite.visitors import forgetting
from tests.bulls_and_cows.steps import play as guess
from tests.databases import sqlite_only
from tests.live import signals_to
from tests.site.test_erasing import erases
from tests.tic_tac_toe.playing import record, start, take_turns
from tests.trains_site.play import playing as trains

NAME = "Wilhelmina"


def stored_text():
    """Every row, but for rate limits and presence, which go by themselves within minutes."""
    models = [model for model in apps.get_models() if model._meta.app_label != "common"]
    values = [value for model in models for row in model.objects.values_list() for value in row]
    return str(
        [zlib.decompress(v) if isinstance(v, bytes | memoryview) and v else v for v in values]
    )


def forget(browser):
    visitor = browser.get("/healthz").wsgi_request.visitor
    assert visitor in stored_text()
    response = browser.post("/history/forget/")
    assert visitor not in stored_text()
    assert NAME not in stored_text()
    return response


def challenge_by(browser, name):
    fields = {"name": name, "title": f"By {name}", "secret": "0271"}
    return browser.post("/bulls-and-cows/challenges/", fields).url


def test_it_asks_first_and_then_erases_games_links_and_cookies(db, client, stranger):
    kept = stranger.post("/bulls-and-cows/").url
    for path in ["/bulls-and-cows/", "/bulls-and-cows/daily/", "/bulls-and-cows/reversed/"]:
        client.post(path)
    challenge_by(client, NAME)
    for opponent in ["here", "friend", "computer"]:
        start(client, opponent, name=NAME, mark="O")
    for opponent in ["friend", "Planner"]:
        trains.start(client, opponent, name=NAME)
    client.post("/history/continue/")
    assertContains(client.get("/history/forget/"), "You have 9 games and challenges.")

    cookies = forget(client).cookies
    assert [cookies[name]["max-age"] for name in ["visitor", "name", "second_name"]] == [0] * 3
    assert (Puzzle.objects.count(), tic_tac_toe.Game.objects.count()) == (2, 0)  # One is today's.
    assert not trains.Game.objects.exists()
    assert stranger.get(kept).status_code == 200


def test_a_friend_plays_on_at_my_challenge(db, client, stranger):
    challenge = challenge_by(client, NAME)
    game, other = stranger.post(challenge, {"name": "Bob"}).url, Client()
    other.post(challenge, {"name": "Cy"})
    with signals_to(stranger.get(game)):
        forget(client)
    forget(other)
    guess(stranger, game, "0271")
    assertContains(stranger.get("/history/"), "Cracked in 1 guess")
    assert stranger.get(challenge).status_code == 404


def test_i_leave_the_results_of_a_friends_challenge(db, client, stranger):
    challenge = challenge_by(stranger, "Bob")
    client.post(challenge, {"name": NAME})
    with signals_to(stranger.get(challenge)):
        forget(client)
    assertContains(stranger.get(challenge), "Nobody has started")


def test_an_opponent_keeps_our_games_and_wins_the_unfinished_one(db, client, stranger):
    first = start(client, "friend", name=NAME)
    stranger.post(f"{first}join/", {"name": "Bob"})
    take_turns(client, stranger, first, "14253")
    second = client.post(f"{first}rematch/").url
    with signals_to(stranger.get(second)):
        forget(client)
    assert record(stranger, first)["players"] == {"X": "A former player", "O": "Bob"}
    assertContains(stranger.get(second), "A former player resigned. You win!")
    assertNotContains(stranger.get(second), "/rematch/")
    assertContains(stranger.get("/"), "won 1, lost 1")
    forget(stranger)
    assert not tic_tac_toe.Game.objects.exists()


def test_a_game_of_trains_goes_on_and_keeps_its_replay_without_names(db, client, stranger):
    game, cy = trains.start(client, "friend", "friend", name=NAME), Client()
    stranger.post(f"{game}join/", {"name": "Bob"})
    cy.post(f"{game}join/", {"name": "Cyprian"})
    with signals_to(stranger.get(game)):
        forget(client)
    assert trains.state(stranger, game)["call"] == "pick"

    row = trains.stored(game)
    for number in [1, 2]:  # Quicker than playing it out by hand.
        row.seats_data[number]["bot"] = "Planner"
    row.give_to_bot(0)
    scores = trains.state(stranger, game)["scores"]
    forget(cy)
    assert "Cyprian" not in stored_text()
    scores["A former player 2"] = scores.pop("Cyprian")
    assert trains.state(stranger, game)["scores"] == scores
    assertContains(stranger.get(f"{game}replay/"), "A former player 2")


@pytest.mark.parametrize("free_seats", [0, 1])
def test_a_seat_that_a_bot_took_over_loses_its_name_too(db, client, stranger, free_seats):
    game = trains.start(stranger, *["friend"] * (1 + free_seats))
    client.post(f"{game}join/", {"name": NAME})
    client.post("/bulls-and-cows/")
    trains.stored(game).give_to_bot(1)
    forget(client)
    assert trains.stored(game).seats[1].name == ("" if free_seats else "A former player")


def test_a_table_that_is_waiting_gets_a_free_seat_and_a_new_host(db, client, stranger):
    game = trains.start(client, "Planner", "friend", "friend", name=NAME)
    stranger.post(f"{game}join/", {"name": "Bob"})
    forget(client)
    assert [seat.name for seat in trains.stored(game).seats] == ["", "Planner", "Bob", ""]
    assertContains(Client().get(game), "<bdi>Bob</bdi>")
    assertContains(stranger.get(game), "Withdraw the invitation")


@pytest.mark.parametrize("game", ["bulls-and-cows", "tic-tac-toe"])
def test_i_leave_my_rooms(open_room, game):
    room, other_room = open_room(game), open_room(game)
    me, bob = room.join(NAME, "Bob")
    other_room.join("Cy")
    other_room.sign_in("Cy", me)
    room.do("start")
    bobs_game = room.game_of(bob)
    with signals_to(room.projector()):
        forget(me)
    assert room.game_of(bob) == bobs_game


def test_many_games_take_few_queries(db, client, django_assert_max_num_queries):
    visitor, many = client.get("/healthz").wsgi_request.visitor, range(BATCH + 1)
    puzzles = Puzzle.objects.bulk_create(Puzzle() for _ in many)
    Game.objects.bulk_create(Game(puzzle=puzzle, visitor=visitor) for puzzle in puzzles)
    for _ in many:
        tic_tac_toe.Game.start([Seat(NAME, visitor), Seat("Bob", "friend")], is_over=True)
    with django_assert_max_num_queries(BATCH // 4):
        client.post("/history/forget/")
    assert visitor not in stored_text()
    assert not Puzzle.objects.exists()


@sqlite_only
def test_an_overwritten_name_leaves_sqlites_files(site):
    site.serve("--no-worker")
    me = site.visitor()
    game = me.post("/tic-tac-toe/", opponent="friend", mark="X", name=NAME).path
    site.visitor().post(f"{game}join/", name="Bob")
    assert erases(site, NAME, lambda: me.post("/history/forget/"))


def test_an_address_can_ask_only_so_often_and_a_refusal_erases_nothing(db, client, monkeypatch):
    monkeypatch.setattr(forgetting.REQUESTS, "per_address", 2)
    game = client.post("/bulls-and-cows/").url
    assert [Client().post("/history/forget/").status_code for _ in range(2)] == [302, 302]
    assertContains(client.post("/history/forget/"), "too often", status_code=429)
    assert client.get(game).status_code == 200
