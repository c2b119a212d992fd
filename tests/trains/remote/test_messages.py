"""Values from another program are read exactly, and what we write reads back the same."""

import json

import pytest

from games.trains.cards import Hand
from games.trains.input import writing
from games.trains.input.problems import BadInput
from games.trains.map import Connection, Destination
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.remote import messages
from tests.trains.input.examples import CLEAN, MAP, read

RED = Connection("Boston", "Reno", 4, "red")


def test_a_map_reads_back() -> None:
    game_map = read(CLEAN).map
    assert writing.map_to_json(game_map) == json.loads(MAP)
    assert messages.map_from_json(json.loads(MAP)) == game_map


@pytest.mark.parametrize("action", [MORE_CARDS, RED])
def test_an_action_reads_back(action: Action) -> None:
    assert messages.action_from_json(writing.action_to_json(action)) == action


def test_a_player_state_reads_back() -> None:
    destinations = (Destination("Boston", "Elko"), Destination("Elko", "Reno"))
    state = PlayerState(destinations, 45, Hand(red=1, white=3), (), others=((RED,), ()))
    written = writing.player_state_to_json(state)
    assert messages.player_state_from_json(written, read(CLEAN).map) == state


def test_the_cities_of_a_pair_may_come_in_either_order() -> None:
    assert messages.action_from_json(["Reno", "Boston", "red", 4]) == RED
    assert messages.returned_from_json([["Reno", "Elko"]] * 3) == (Destination("Elko", "Reno"),) * 3


@pytest.mark.parametrize(
    "value",
    [
        "More cards",
        None,
        ["Boston", "Reno", "RED", 4],
        ["Boston", "Reno", "red", 4.0],
        ["Boston", "Reno", "red", "4"],
        ["Boston", "Reno", "red", 6],
        ["Boston", "Reno", "red"],
        ["Boston", "Zürich", "red", 4],
    ],
)
def test_nothing_else_is_forgiven_in_an_action(value: object) -> None:
    with pytest.raises(BadInput, match="action: found"):
        messages.action_from_json(value)


@pytest.mark.parametrize("extra", [{"width": 801}, {"title": "West"}])
def test_nothing_else_is_forgiven_in_a_map(extra: dict[str, object]) -> None:
    with pytest.raises(BadInput):
        messages.map_from_json(json.loads(MAP) | extra)
