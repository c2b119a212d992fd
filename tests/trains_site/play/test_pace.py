from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.common.live import presence
from games.common.live.models import Presence
from games.trains import rules, state
from games.trains.cards import Hand
from games.trains.events import Acquired, Began, Drew, LastRound, SetUp
from games.trains.map import Connection, Destination, Map
from games.trains.player import PlayerState
from games.trains.rules import GameConfig
from games.trains_site.play import playing_out, saving
from games.trains_site.play.attendance import settle_turn
from games.trains_site.play.models import Game
from tests import pages
from tests.live import seconds_to_refresh
from tests.presence import fall_silent
from tests.trains_site.play import playing
from tests.trains_site.play.playing import HTMX, move, move_as, pick, start, stored

# Ann's destination is from A to C. The way through B is 7 long, and the direct one 5.
AB, BC, AC, DF, DE, EF = TRACK = (
    Connection("A", "B", 3, "red"),
    Connection("B", "C", 4, "blue"),
    Connection("A", "C", 5, "green"),
    Connection("D", "F", 5, "white"),
    Connection("D", "E", 3, "white"),
    Connection("E", "F", 3, "white"),
)
MAP = Map(10, 10, (), tuple(sorted(TRACK)))
GOALS = (Destination("A", "C"),)
BLUES = Drew("Ann", ("blue", "blue"))


def opening(deck=100, bobs_rails=45):
    cards = ("green",) * 5 + ("white",) * 9 + ("blue",) * 4
    return [
        Began(("Ann", "Bob"), deck + len(cards)),
        SetUp("Ann", 45, (), GOALS),
        SetUp("Bob", bobs_rails, cards, GOALS),
    ]


@pytest.mark.parametrize(
    ("setting", "events", "expected"),
    [
        ({}, [], "drawing"),
        ({}, [BLUES, Acquired("Bob", DE)], "drawing"),
        ({}, [BLUES, Acquired("Bob", DE), BLUES], "ready"),
        ({}, [BLUES, Acquired("Bob", DE), BLUES, Acquired("Bob", BC)], "taken"),
        ({}, [BLUES, Acquired("Bob", AC)], "way taken"),
        ({"bobs_rails": 10}, [BLUES, Acquired("Bob", DE)], "end near"),
        ({"bobs_rails": 7}, [BLUES, Drew("Bob", ("red", "red"))], "drawing"),  # It is no news.
        ({"bobs_rails": 5}, [BLUES, Acquired("Bob", DE), LastRound("Bob", ("Ann",))], "last round"),
        ({"deck": 3}, [BLUES], "no cards"),
        ({}, [Acquired("Ann", AB)], None),
    ],
)
def test_when_saving_stops(setting, events, expected):
    found = saving.standing(MAP, opening(**setting) + events, "Ann", BC, since=3)
    assert (found and found.code) == expected


@pytest.mark.parametrize(
    ("own", "others", "expected"),
    [
        ((), (), ("destinations", [AC])),
        ((), (AC,), ("destinations", [AB, BC])),
        ((AC,), (), ("path", [AB, BC])),
        ((AB, BC), (), ("points", [AC, DE, DF, EF])),  # A to C would close a loop.
        ((DE,), (AC, AB), ("path", [DF, EF])),
    ],
)
def test_what_is_saved_up_for_when_nothing_is_chosen(own, others, expected):
    assert saving.worth_having(MAP, PlayerState(GOALS, 30, Hand(), own, (others,))) == expected


def table(owned, ann=(), cards_left=40, rails=30):
    seats = (
        state.Seat("Ann", GOALS, rails, Hand().plus(ann)),
        state.Seat("Bob", GOALS, rails, Hand(), owned),
    )
    return state.Game(seats, cards_left, phase="turns", players=("Ann", "Bob"))


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        (table(TRACK), "over"),
        (table(TRACK[1:]), "turns"),
        (table(TRACK[1:], cards_left=1), "over"),
        (table(TRACK[1:], ["red"] * 3, cards_left=1), "turns"),
        (table((AB, DE, EF), rails=3), "over"),
        (table(())._replace(turns_left=1), "over"),
        (table((), ["red"] * 3)._replace(turns_left=1), "turns"),
    ],
)
def test_a_game_plays_itself_out_only_when_nobody_has_a_choice(game, phase):
    config = GameConfig(MAP, frozenset(TRACK), ("red",) * 40, GOALS, "written")
    after, log = playing_out.play_out(config, game, [], {}, ["Ann", "Bob"])
    assert after.phase == phase
    by_hand = game
    while log and rules.pending(by_hand):
        _, by_hand = rules.step(config, by_hand, "more cards")
    assert after == by_hand == state.replay(log, game)


def test_the_end_is_near_only_if_a_free_connection_can_bring_it():
    assert saving.nearly_out(MAP, table((), rails=7))
    assert not saving.nearly_out(MAP, table((AC, DF), rails=7))
    assert not saving.nearly_out(MAP, table(TRACK, rails=3))


def test_the_page_draws_until_it_can_pay_and_then_offers_the_connection(client):
    game = start(client, "Hold-10")
    pick(client, game)
    number = pages.parse(client.get(game)).select_one("#save-up [data-save]")["data-save"]
    assert not pages.texts(client.get(f"{game}?saving={number}"), "#saving")  # A link draws none.
    page, draws = client.get(f"{game}?saving={number}", headers=HTMX), 0
    while fields := pages.parse(page).select("#draw-to-save input"):
        sent = {each["name"]: each["value"] for each in fields}
        page, draws = client.post(f"{game}move/", sent, headers=HTMX), draws + 1
    assert draws
    assert pages.text(page, "#saving p").startswith("You can pay for")
    client.post(f"{game}move/", {"answer": pages.parse(page).select_one("#take-saved")["value"]})
    row = stored(game)
    assert row.position.seat("Ann").acquired == (row.config.map.connections[int(number)],)


@pytest.mark.parametrize("query", ["x", "-1", "9999", "3-0", "3-1", "1" * 5000])
def test_nonsense_saves_up_for_nothing(client, game, query):
    pick(client, game)
    assert not pages.texts(client.get(game, {"saving": query}, headers=HTMX), "#saving")


def test_a_watcher_learns_nothing_by_saving_up(client, game):
    pick(client, game)
    assert not pages.texts(Client().get(f"{game}?saving=3", headers=HTMX), "#saving, #save-up")


@pytest.fixture
def timed(client, stranger):
    """Ann and Bob, with 30 seconds a turn. It is Ann's."""
    game = start(client, "friend", turn_seconds=30)
    stranger.post(f"{game}join/", {"name": "Bob"})
    pick(client, game)
    pick(stranger, game)
    return game


def let_pass(seconds):
    """With the pages open."""
    Game.objects.update(changed=F("changed") - timedelta(seconds=seconds))
    Presence.objects.update(since=F("since") - timedelta(seconds=seconds))


def test_the_last_player_left_wins_at_once(client, stranger, timed):
    stranger.post(f"{timed}resign/")
    page = client.get(timed)
    assert pages.text(page, "h1") == "You win!"
    assert "Planner played the remaining turns" in pages.text(page)
    assert all(each.made for each in stored(timed).position.scores[0].destinations)


def test_a_bot_moves_for_one_turn_when_the_time_is_up(client, stranger, timed):
    let_pass(20)
    for browser in (client, stranger, Client()):
        page = browser.get(timed)
        assert seconds_to_refresh(page) == pytest.approx(10, abs=5)
        assert pages.texts(page, "#turn-clock")
    let_pass(500)
    assert playing.state(stranger, timed)["call"] == "play"
    assert stored(timed).position.turns == 1
    assert "Your time ran out, so Planner moved for you." in pages.text(client.get(timed))
    assert "ran out" not in pages.text(stranger.get(timed))
    move(stranger, timed, "more cards")
    move_as("Planner", client, timed)
    assert "ran out" not in pages.text(client.get(timed))


def test_two_pages_that_ask_at_once_settle_one_turn(timed):
    let_pass(31)
    for row in [stored(timed), stored(timed)]:
        settle_turn(row)
        assert row.position.turns == 1


@pytest.mark.parametrize("break_", [lambda: fall_silent(100), presence.resume])
def test_the_clock_starts_anew_after_nobody_was_there_or_a_restart(client, timed, break_):
    let_pass(100)
    break_()
    assert seconds_to_refresh(client.get(timed)) == pytest.approx(30, abs=5)
    assert stored(timed).position.turns == 0


def test_a_rematch_keeps_the_time_and_gives_twice_as_long_for_the_pick(client, stranger, timed):
    stranger.post(f"{timed}resign/")
    page = client.post(f"{timed}rematch/", follow=True)
    assert seconds_to_refresh(page) == pytest.approx(60, abs=5)


def test_nobody_is_timed_whom_only_bots_wait_for(client, stranger):
    game = start(client, "friend", "Planner", turn_seconds=15)
    stranger.post(f"{game}join/", {"name": "Bob"})
    stranger.post(f"{game}resign/")
    Game.objects.update(changed=timezone.now() - timedelta(hours=1))
    assert not pages.texts(client.get(game), "#turn-clock")


def test_too_many_players_for_the_map_are_told_before_and_after_the_deal(client):
    crowd, words = ["Buy-Now"] * 7, "With 8, many destinations will fail."
    assert words in client.get("/trains/", {"opponent": crowd}, headers=HTMX).text
    assert words in pages.text(client.get(start(client, *crowd)))
    assert "suits up to" not in pages.text(client.get("/trains/"))
