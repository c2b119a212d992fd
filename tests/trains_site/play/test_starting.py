import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.trains.input.writing import map_to_json
from tests.trains.scenery import line
from tests.trains_site.play.playing import start, state, stored


def test_the_host_is_offered_five_destinations_of_a_shuffled_deal(client, game):
    seen = state(client, game)
    assert (seen["call"], len(seen["offered"]), seen["state"], seen["scores"]) == (
        "pick",
        5,
        None,
        None,
    )
    assert stored(game).deck != stored(start(client, "Planner")).deck


def test_bots_get_names_that_nobody_else_has(client):
    game = start(client, "planner", "hold 10", "Planner", name="Planner")
    assert stored(game).position.players == ("Planner", "Planner 2", "Hold-10", "Planner 3")


@pytest.mark.parametrize(
    ("opponents", "message"),
    [
        ([], "Choose 1 to 7"),
        (["Planner"] * 8, "Choose 1 to 7"),
        (["Cheat"], "“Cheat” is not on offer"),
        (["player-bad-play"], "is not on offer"),
    ],
)
def test_bad_opponents_are_refused_and_the_name_is_kept(client, opponents, message):
    page = client.post("/trains/", {"name": "Ann", "opponent": opponents})
    assertContains(page, message)
    assertContains(page, 'value="Ann"')


def test_a_map_may_be_a_file_or_text(client):
    game_map = map_to_json(line([*"ABCDE", "Zürich"]))
    text = json.dumps(game_map)
    for given in [text, SimpleUploadedFile("m.json", text.encode("utf-16"))]:
        assert (
            state(client, start(client, "Planner", map=given))["map"]["connections"]
            == game_map["connections"]
        )


@pytest.mark.parametrize(
    ("game_map", "message"),
    [
        ("{,}", "line 1, column 2"),
        (json.dumps(map_to_json(line("ABCD"))), "has 6 destinations, and these players need 7"),
        (json.dumps(map_to_json(line(map(str, range(100, 170))))), "up to 60 cities"),
    ],
)
def test_a_bad_map_is_refused(client, game_map, message):
    assertContains(
        client.post("/trains/", {"name": "A", "opponent": "Planner", "map": game_map}), message
    )


def test_play_begins_when_every_seat_is_taken_and_others_watch(client, stranger):
    game = start(client, "friend", "friend")
    assertContains(stranger.get(game), "Join the game")
    assertContains(stranger.post(f"{game}join/", {"name": "ann"}), "Someone here is called “Ann”")
    stranger.post(f"{game}join/", {"name": "Bob"})
    assert state(client, game)["call"] is None
    Client().post(f"{game}join/", {"name": "Cy"})
    assert state(client, game)["call"] == "pick"
    assertContains(Client().post(f"{game}join/", {"name": "Di"}), "you are watching")


def test_the_host_can_withdraw_an_invitation(client, stranger):
    game = start(client, "friend")
    assert stranger.post(f"{game}withdraw/").status_code == 403
    client.post(f"{game}withdraw/")
    assert client.get(game).status_code == 404


def test_the_home_page_lists_my_games(client, stranger, game):
    assertContains(client.get("/"), f'href="{game}">Against Buy-Now and Planner')
    assertNotContains(stranger.get("/"), game)
