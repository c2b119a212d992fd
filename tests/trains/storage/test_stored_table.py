import json
import zlib
from typing import Any, get_args

import pytest

from games.trains import roster
from games.trains.events import Event
from games.trains.manager import Tournament
from games.trains.storage.stored_table import (
    Damaged,
    from_bytes,
    from_json,
    to_bytes,
    to_line,
)
from tests.trains.scenery import LINE, link

# Databases hold tables in this format, so it must stay readable.
VERSION_1: dict[str, Any] = {
    "version": 1,
    "round": 2,
    "number": 3,
    "tables_in_round": 4,
    "seats": ["Zoë", "Bob"],
    "events": [
        ["began", ["Zoë", "Bob"], 250],
        ["set up", "Zoë", 45, ["red", "red", "red", "blue"], [["A", "B"], ["A", "C"]]],
        ["ejected", "Bob", "pick", 0, "time-out", "[", "Answer in time."],
        ["drew", "Zoë", ["green", "white"]],
        ["passed", "Zoë"],
        ["acquired", "Zoë", ["A", "B", 3, "red"]],
        ["last round", "Zoë", []],
        ["resigned", "Bob"],
        ["ended", "out of rails"],
        ["scored", "Zoë", 3, [[["A", "B"], True, 10]], [["A", "B", 3, "red"]], 20, 33],
        ["ranked", [["Zoë"]]],
    ],
}


def test_version_1_is_read() -> None:
    table = from_json(VERSION_1)
    assert (table.round, table.number, table.tables_in_round) == (2, 3, 4)
    assert (table.winners, table.ejections[0].kind) == (("Zoë",), "time-out")
    assert (table.scores[0].longest_path, table.scores[0].total) == ((link("A B 3 red"),), 33)


def test_every_kind_of_event_is_written_as_it_was_read() -> None:
    table = from_json(VERSION_1)
    assert {type(event) for event in table.events} == set(get_args(Event))
    line = json.loads(to_line(from_bytes(to_bytes(table))))
    assert line == VERSION_1 | {"faults": [[*table.ejections[0].fault]]}


def test_a_full_table_takes_under_200_bytes_a_player() -> None:
    with roster.open_players(
        [(f"Player {number}", "Buy-Now") for number in range(8)], LINE
    ) as players:
        (table,) = Tournament(players, None, seed=1).play()
    assert len(to_bytes(table)) < 8 * 200


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"round": "2"},
        {"seats": "Bob"},
        {"events": None},
        {"events": [[]]},
        {"events": [["teleported", "Bob"]]},
        {"events": [["drew", "Bob"]]},
        {"events": [["drew", "Bob", ["pink"]]]},
    ],
)
def test_a_table_of_the_wrong_shape_is_refused(change: dict[str, Any]) -> None:
    with pytest.raises(Damaged):
        from_json(VERSION_1 | change)


@pytest.mark.parametrize("data", [b"", b"junk", zlib.compress(b"{"), zlib.compress(b"[]")])
def test_damaged_bytes_are_refused(data: bytes) -> None:
    with pytest.raises(Damaged):
        from_bytes(data)
