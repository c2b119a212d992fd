"""A link for another device merges two histories. `client` makes it, and `stranger` opens it."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.bulls_and_cows.daily import Statistics
from games.bulls_and_cows.models import Game, Puzzle
from tests.bulls_and_cows.steps import play as guess
from tests.classrooms.school import new_teacher
from tests.pages import parse, text, texts
from tests.tic_tac_toe import playing as tic_tac_toe
from tests.trains_site.contests.contest import WORKING, Contest
from tests.trains_site.play import playing as trains
from tests.visitors.browsers import history, link, visitor
from tests.visitors.stored import stored_rows

pytestmark = pytest.mark.django_db

TOWNS = "Oslo 59.9 10.7\nRome 41.9 12.5\nParis 48.9 2.4\nWien 48.2 16.4\nBern 46.9 7.4"


def merge(maker, opener, **answers):
    old, addresses = visitor(opener), history(maker) | history(opener)
    assert link(maker, opener, **answers).status_code == 302
    assert old.encode() not in stored_rows()
    assert history(maker) == history(opener)
    assert {maker.get(each, follow=True).status_code for each in history(maker)} <= {200}
    return addresses


def play_everything(browser):
    for path in ["/bulls-and-cows/", "/bulls-and-cows/reversed/"]:
        browser.post(path)
    browser.post("/bulls-and-cows/challenges/", {"name": "Ann", "secret": "0271"})
    for opponent, mark in [("here", "X"), ("friend", "O"), ("computer", "X")]:
        tic_tac_toe.start(browser, opponent, mark=mark)
    for opponent in ["friend", "Planner"]:
        trains.start(browser, opponent)
    return browser.post("/maps/new/", {"towns": TOWNS}).url


def play_daily(browser, *, days_ago=0, cracks=True):
    game = browser.post("/bulls-and-cows/daily/").url
    row = Game.objects.get(pk=game.split("/")[2])
    if cracks:
        guess(browser, game, row.puzzle.secret)
    Puzzle.objects.filter(pk=row.puzzle_id).update(day=row.puzzle.day - timedelta(days_ago))
    Game.objects.filter(pk=row.pk).update(changed=F("changed") - timedelta(days_ago))
    return game


def test_both_keep_every_game_and_map(client, stranger):
    maps = [play_everything(client), play_everything(stranger)]
    before = merge(client, stranger)
    assert history(client) == before
    assert len(before) == 18
    assert len({text(client.get("/history/"), f'a[href="{each}"]') for each in maps}) == 2


def test_the_page_counts_a_map_as_a_history(client, stranger):
    stranger.post("/maps/new/", {"towns": TOWNS})
    assert "1 map" in text(stranger.get(client.post("/history/continue/").url))


def test_games_go_on_from_the_other_device(client, stranger):
    game, table = tic_tac_toe.start(stranger, "computer"), trains.start(stranger, "Planner")
    merge(client, stranger)
    tic_tac_toe.play(client, game, "5")
    assert len(tic_tac_toe.record(stranger, game)["moves"]) == 2
    trains.pick(client, table)
    assert trains.state(stranger, table)["call"] == "play"


def test_days_on_two_devices_make_one_streak(client, stranger):
    for browser, days_ago in [(client, 2), (stranger, 1), (client, 0)]:
        play_daily(browser, days_ago=days_ago)
    merge(client, stranger)
    assert Statistics(visitor(client), timezone.localdate()).streak.current == 3


@pytest.mark.parametrize("cracks", [(True, True), (True, False), (False, True)])
def test_of_two_games_of_one_day_both_stay_and_one_counts(client, stranger, cracks):
    games = [play_daily(client, cracks=cracks[0]), play_daily(stranger, cracks=cracks[1])]
    assert merge(client, stranger) == history(client) == set(games)
    assert stranger.post("/bulls-and-cows/daily/").url == games[cracks.index(True)]
    today = Statistics(visitor(client), timezone.localdate())
    assert (today.streak.current, today.other_players) == (1, 0)


def test_of_two_games_of_one_challenge_the_first_to_end_stays_in_its_results(client, stranger):
    setter = Client()
    challenge = setter.post("/bulls-and-cows/challenges/", {"name": "Cy", "secret": "0271"}).url
    second, first = (
        browser.post(challenge, {"name": name}).url
        for browser, name in [(client, "Second"), (stranger, "First")]
    )
    stranger.post(f"{first}give-up/")
    guess(client, second, "0271")
    assert merge(client, stranger) == history(client)
    assert "First" in text(setter.get(challenge))
    assert "Second" not in text(setter.get(challenge))


def test_a_challenge_and_a_game_of_it(client, stranger):
    challenge = client.post("/bulls-and-cows/challenges/", {"name": "Ann", "secret": "0271"}).url
    stranger.post(challenge, {"name": "Bob"})
    assert merge(client, stranger) == history(client)


def test_tic_tac_toe_between_the_two_goes_on_at_one_screen(client, stranger):
    game = tic_tac_toe.start_with_friend(client, stranger)
    merge(client, stranger)
    tic_tac_toe.play(stranger, game, "14253")
    assert tic_tac_toe.record(client, game)["outcome"] == "X"


def test_at_a_table_of_the_two_a_bot_takes_one_seat(client, stranger):
    game = trains.start(client, "friend")
    stranger.post(f"{game}join/", {"name": "Bob"})
    merge(client, stranger)
    assert len(texts(client.get("/history/"), "main li")) == 1
    trains.pick(stranger, game)
    assert trains.state(client, game)["call"] == "play"
    assert [seat.name for seat in trains.stored(game).seats] == ["Ann", "Bob"]


def test_the_seat_that_is_still_in_play_is_kept_and_no_name_escapes_erasing(client, stranger):
    game, cy = trains.start(client, "friend", "friend", name="Wilhelmina"), Client()
    stranger.post(f"{game}join/", {"name": "Bartholomew"})
    cy.post(f"{game}join/", {"name": "Cy"})
    client.post(f"{game}resign/")
    merge(client, stranger)
    assert trains.state(client, game)["call"] == "pick"
    client.post("/history/forget/")
    assert b"Wilhelmina" not in stored_rows()
    assert b"Bartholomew" not in stored_rows()


def test_a_waiting_table_gets_a_seat_back(client, stranger):
    game = trains.start(stranger, "friend", "friend")
    client.post(f"{game}join/", {"name": "Bob"})
    merge(client, stranger)
    assert [seat.name for seat in trains.stored(game).seats] == ["", "Bob", ""]


def test_a_third_browser_follows_the_one_that_is_merged_away(client, stranger):
    third, fourth = Client(), Client()
    game = stranger.post("/bulls-and-cows/").url
    link(stranger, third)
    unused = stranger.post("/history/continue/").url
    merge(client, stranger)
    merge(fourth, client)
    assert third.get(game).status_code == 200
    fifth = Client()
    fifth.post(unused)
    assert history(fifth) == history(third) == {game}


def test_two_links_in_opposite_directions_make_one_history(client, stranger):
    games = {browser.post("/bulls-and-cows/").url for browser in (client, stranger)}
    there, back = (browser.post("/history/continue/").url for browser in (client, stranger))
    stranger.post(there)
    client.post(back)
    assert history(client) == history(stranger) == games


@pytest.mark.parametrize("game", ["bulls-and-cows", "tic-tac-toe"])
def test_a_place_in_a_room_comes_along_with_its_game(client, open_room, game):
    room, other_room = open_room(game), open_room(game)
    ann, _ = room.join("Ann", "Bob")
    other_room.join("Cy")
    other_room.sign_in("Cy", ann)
    room.do("start")
    before = room.game_of(ann)
    merge(client, ann)
    assert room.game_of(client) == before


@pytest.mark.parametrize("game", ["bulls-and-cows", "tic-tac-toe"])
@pytest.mark.parametrize("kept", ["Ann", "Bob"])
def test_of_two_places_in_a_room_it_asks_which_to_keep(open_room, game, kept):
    room = open_room(game)
    ann, bob = room.join("Ann", "Bob")
    room.do("start")
    its_game = room.game_of({"Ann": ann, "Bob": bob}[kept])
    address = ann.post("/history/continue/").url
    question = bob.post(address)
    assert "Choose" in text(question, ".errorlist")
    assert visitor(ann) != visitor(bob)

    merge(ann, bob, **answer(question, kept))
    assert room.game_of(ann) == room.game_of(bob) == its_game
    assert kept in text(bob.get(room.join_url), "body")
    assert len(room.results()) == 2


def test_a_device_gets_back_the_place_that_it_lost_to_the_other(client, open_room):
    room = open_room("bulls-and-cows")
    (ann,) = room.join("Ann")
    room.do("start")
    game = room.game_of(ann)
    room.sign_in("Ann", client)
    room.do("end")
    merge(ann, client)
    assert ann.get(game).status_code == 200


def test_the_code_of_both_places_stays():
    contest = Contest(new_teacher("teacher"))
    ann, bob = contest.join("Ann", "Bob")
    for browser, name in [(ann, "Ann"), (bob, "Bob")]:
        browser.post(f"{contest.join_url}bot/", {"source": f"# By {name}\n{WORKING}"})
    merge(ann, bob, **answer(bob.get(ann.post("/history/continue/").url), "Bob"))
    assert "# By Bob" in ann.get(contest.join_url).text
    assert b"# By Ann" in stored_rows()


def answer(question, nickname):
    (label,) = (each for each in parse(question).select("label") if nickname in each.get_text())
    return {label.input["name"]: label.input["value"]}
