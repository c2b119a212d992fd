"""A small clean tournament, and ways to read it once a test has spoilt it."""

import json

import pytest

from games.trains.input import BadInput, Source, TournamentInput, read_tournament

STRATEGIES = ("Hold-10", "Buy-Now", "Cheat", "player-bad-play")

MAP = """{"width": 200, "height": 100,
 "cities": [["Boston", [10, 20]], ["Elko", [30, 40]], ["Reno", [50, 60]], ["Yuma", [70, 80]]],
 "connections": {"Boston": {"Reno": {"red": 4, "blue": 5}}, "Elko": {"Reno": {"green": 3}}}}
"""
PLAYERS = '[["Ann", "Hold-10"], ["Bob", "Buy-Now"]]\n'
CARDS = json.dumps(["red", "blue", "green", "white", "red"] * 50) + "\n"
CLEAN = MAP + PLAYERS + CARDS

STATE = """{"this": {"destination1": ["Boston", "Elko"], "destination2": ["Elko", "Reno"],
 "rails": 41, "cards": {"blue": 5}, "acquired": [["Boston", "Reno", "red", 4]]},
 "acquired": [[], [["Elko", "Reno", "green", 3]]]}"""


def source(content: str | bytes, name: str = "in.json") -> Source:
    return Source(name, content.encode() if isinstance(content, str) else content)


def changed(old: str, new: str) -> str:
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def read(content: str | bytes, *, strict: bool = False) -> TournamentInput:
    return read_tournament([source(content)], strategies=STRATEGIES, strict=strict)


def refusal(content: str | bytes, *, strict: bool = False) -> BadInput:
    with pytest.raises(BadInput) as caught:
        read(content, strict=strict)
    return caught.value


def many_players(count: int) -> str:
    letters = str.maketrans("0123456789", "abcdefghij")
    return json.dumps([[str(number).translate(letters), "Buy-Now"] for number in range(count)])


def big_map(cities: int, connections: int) -> str:
    names = [f"C{number:03}" for number in range(cities)]
    pairs = ((one, other) for one in names for other in names if one < other)
    joined: dict[str, dict[str, object]] = {}
    for _, (one, other) in zip(range(connections), pairs, strict=False):
        joined.setdefault(one, {})[other] = {"red": 3}
    spots = [[name, [x, 0]] for x, name in enumerate(names)]
    return json.dumps({"width": 800, "height": 800, "cities": spots, "connections": joined})
