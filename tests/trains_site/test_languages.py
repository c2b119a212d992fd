"""Maps and tables in the made-up language, in the states that the tour does not reach."""

import json

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from games.trains.drawing.svg import draw_map
from games.trains.drawing.words import translate_drawing
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.maps.models import OwnMap
from games.trains_site.play.models import Game
from tests import made_up as language
from tests import pages
from tests.made_up import english_in
from tests.trains_site.play.playing import finish, move, move_as, pick, start, state

pytestmark = pytest.mark.usefixtures("db", "made_up")
NAMES = "Ann Bob"
FROM_SCRIPT = {"Accept": "application/json"}


def english(response):
    return english_in(str(BeautifulSoup(response.text, "html.parser").main), NAMES)


def test_a_drawing_is_english_until_it_is_shown():
    with translation.override(language.CODE):
        drawn = draw_map(EUROPE.map)
        shown = translate_drawing(drawn, EUROPE.map)
    assert ">RRR<" in drawn
    assert ">ŔŔŔ<" in shown
    assert english_in(shown) == []


def test_the_titles_that_the_site_gives_are_stored_in_english(client):
    client.post("/maps/blank/")
    client.post("/maps/new/", {"towns": "Paris, 48.86, 2.35\nLyon, 45.76, 4.84"})
    client.post(client.post("/maps/europe/copy/").url + "copy/")
    stored = {"My map", "Around Paris", "Copy of Europe", "Copy of Europe 2"}
    assert {own.title for own in OwnMap.objects.all()} == stored
    links = BeautifulSoup(client.get("/maps/").text, "html.parser").select(".own-maps a")
    assert [english_in(link.text) for link in links] == [[]] * 4


@pytest.mark.parametrize("title", ["Around Europe", "Copy of X", "My map", "100% {ours} %(0)s 2"])
def test_a_title_that_a_user_gave_is_left_alone(client, title):
    own = client.post("/maps/blank/").url
    client.post(f"{own}edit/", {"action": "title", "title": title})
    client.post(f"{own}copy/")
    copy = language.made_up("Copy of %(title)s") % {"title": title}
    assert set(pages.texts(client.get("/maps/"), ".own-maps a")) == {title, copy}


@pytest.mark.parametrize(
    "towns",
    [
        "Paris, 48.86, 2.35",
        "Paris, 48.86, 2.35\nLyon, 145.76, 4.84\nParis, 1.5, 2.5\nRome, , 12.5\n, 3.5, 4.5",
        "Paris, 48.86 N, 2.35 O\nLyon, 45.76 N, 4.84 O",
    ],
)
def test_a_faulty_list_of_towns(client, towns):
    response = client.post("/maps/new/", {"towns": towns})
    assert response.status_code == 200
    assert english(response) == []


def test_the_editors_script_gets_its_refusal_and_advice_translated(client):
    own = client.post("/maps/blank/").url
    for name in "Paris", "Lyon":
        client.post(f"{own}edit/", {"action": "city", "name": name})
    edit = {"action": "unjoin", "first": "Paris", "second": "Lyon", "colour": "red"}
    answer = client.post(f"{own}edit/", edit, headers=FROM_SCRIPT).json()
    for text in answer["refusal"], answer["advice"], answer["board"], answer["data"]["obstacle"]:
        assert text
        assert english_in(text, NAMES) == []


def test_two_people_at_a_table_each_read_their_own_language(client, stranger):
    game = start(client, "friend", "Hold-10")
    stranger.post(f"{game}join/", {"name": "Bob"})
    assert english(client.get(f"{game}?hint")) == []
    for each in client, stranger:
        pick(each, game)
    for each in client, stranger:
        move_as("Hold-10", each, game)
    assert "Bob draws 2 cards" not in client.get(game).text
    assert "Ann draws 2 cards" in stranger.get(game).text
    assert english(move(client, game, ["Ann", "Bob", "red", 3])) == []
    page = client.get(f"{game}?hint")
    assert english(page) == []
    board = json.loads(BeautifulSoup(page.text, "html.parser").find(id="game")["data-board"])
    assert english_in(" ".join(board["prices"].values())) == []
    assert state(client, game)["call"] == "play"


def test_a_name_that_looks_like_a_placeholder_or_a_tag_stays_a_name(client, stranger):
    name = "%(x)s {0} <i> 5%"
    game = start(client, "friend")
    stranger.post(f"{game}join/", {"name": name})
    for each in client, stranger:
        pick(each, game)
    for each in client, stranger:
        move_as("Hold-10", each, game)
    for page in client.get(game), client.get("/history/"):
        assert name in BeautifulSoup(page.text, "html.parser").main.text
        assert "{0} <i>" not in page.text


def test_a_finished_game_and_its_replay(client):
    game = start(client, "Buy-Now", name=language.made_up("Player 1"))
    finish(client, game)
    assert Game.objects.get().seats[0].name == "Player 1"
    page = client.get(game)
    assert "Player 1" not in page.text
    assert english(page) == []
    page = client.get(f"{game}replay/?turn=9999")
    assert english(page) == []
    data = json.loads(BeautifulSoup(page.text, "html.parser").find(id="replay-data").text)
    assert english_in("".join(f"<p>{frame[1]} {frame[2]}</p>" for frame in data["frames"])) == []
