import html
import re

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import ReversedGame
from games.common.matches.seats import Seat
from games.tic_tac_toe.models import Game
from tests.bulls_and_cows.steps import play as guess
from tests.tic_tac_toe.playing import play, start, start_with_friend, take_turns
from tests.trains_site.play import playing as trains

pytestmark = pytest.mark.django_db


def listed(page):
    """The address of each entry, and its title and standing as text."""
    rows = re.findall(r'<li class="theme.*?href="(.*?)">(.*?)</p>', page.text, re.DOTALL)
    return [(url, " ".join(html.unescape(re.sub("<.*?>", "", t)).split())) for url, t in rows]


def test_it_lists_every_kind_of_game_newest_first(client, stranger):
    cracked = client.post("/bulls-and-cows/", {"secret": "0271"}).url
    guess(client, cracked, "1234", "0271")
    resigned = trains.start(client, "Planner")
    client.post(f"{resigned}resign/")
    as_o = start_with_friend(stranger, client)
    challenge = client.post("/bulls-and-cows/challenges/", {"name": "Bo", "secret": "0271"}).url
    stranger.post(challenge, {"name": "Ann"})
    here = start(client, "here")
    play(client, here, "14253")
    reversed_game = client.post("/bulls-and-cows/reversed/").url
    waiting = trains.start(client, "friend")

    assert listed(client.get("/history/")) == [
        (waiting, "With friends Open Waiting for players"),
        (reversed_game, "SmartGuy guesses yours Open Guess 1 is waiting for your answer"),
        (here, "Ann against Bob Ann wins!"),
        (challenge, "Your challenge Open 1 player"),
        (as_o, "Against Ann Open Ann’s turn (X)"),
        (resigned, "Against Planner You resigned. Planner wins"),
        (cracked, "A secret Cracked in 2 guesses"),
    ]
    assert len(listed(stranger.get("/history/"))) == 2


def test_a_game_with_a_rematch_leads_to_itself(client, stranger):
    first = start_with_friend(client, stranger)
    take_turns(client, stranger, first, "14253")
    second = client.post(f"{first}rematch/").url
    assert [url for url, _ in listed(client.get("/history/"))] == [second, f"{first}review/"]


@pytest.mark.parametrize("game", ["bulls-and-cows", "tic-tac-toe"])
def test_a_rooms_earlier_game_leads_to_itself_and_the_current_one_to_the_room(open_room, game):
    room = open_room(game)
    [ann] = room.join("Ann")
    room.do("start")
    first = room.game_of(ann)
    room.do("end")
    room.do("start")
    assert [url for url, _ in listed(ann.get("/history/"))] == [room.join_url, first]
    assert ann.get(first).status_code == 200


def test_pages_hold_each_game_once_even_if_all_began_together(client, django_assert_num_queries):
    visitor, now = client.get("/").wsgi_request.visitor, timezone.now()
    seats = [Seat("Ann", "ann"), Seat("Bob", visitor)]
    games = [Game.start(seats, created=now) for _ in range(25)]
    games += ReversedGame.objects.bulk_create(
        ReversedGame(created=now, visitor=visitor, guesses=["0123"]) for _ in range(35)
    )
    seen, query = [], ""
    for is_last in [False, False, True]:
        with django_assert_num_queries(9):
            page = client.get(f"/history/{query}")
        seen += [url for url, _ in listed(page)]
        start(client, "here")  # A new game shifts no later page.
        older = re.search('rel="next" href="(.*?)"', page.text)
        assert bool(older) != is_last
        query = older and older[1]
    assert sorted(seen) == sorted(game.get_absolute_url() for game in games)


@pytest.mark.parametrize("before", ["", "x", "9" * 99 + "-a", "20260101T000000.0-\0"])
def test_a_damaged_address_leads_to_the_first_page(client, before):
    assert client.get("/history/", {"before": before}).url == "/history/"


def test_the_home_page_lists_a_few_open_games_and_links_to_the_rest(client):
    games = [start(client, "computer") for _ in range(5)]
    cracked = client.post("/bulls-and-cows/reversed/").url
    ReversedGame.objects.update(answers=[[4, 0]])
    home = client.get("/")
    assert [game in home.text for game in games] == [False, True, True, True, True]
    assertNotContains(home, cracked)
    assertContains(home, '<a href="/history/">See all your games')
    assert listed(client.get("/history/"))[0][1] == "SmartGuy guesses yours Cracked in 1 guess"


def test_a_first_visit_to_the_home_page_takes_no_query(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assertContains(client.get("/"), "Crack a secret")
