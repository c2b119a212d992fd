"""Each limit lets the largest input through, and is named when an input passes it."""

import json
from collections.abc import Callable

import pytest

from games.trains.input import BadInput, read_tournament
from tests.trains.input.examples import (
    CARDS,
    CLEAN,
    MAP,
    PLAYERS,
    STRATEGIES,
    big_map,
    changed,
    many_players,
    read,
    refusal,
    source,
)


def nested(levels: int) -> str:
    inside = levels - 1  # The map itself is one level.
    return changed('"width"', f'"notes": {"[" * inside}{"]" * inside}, "width"')


@pytest.mark.parametrize(
    ("make", "limit", "words", "strict"),
    [
        (CLEAN.ljust, 10 * 1024 * 1024, "10 MB", False),
        (lambda n: changed(PLAYERS, many_players(n)), 50_000, "50,000 players", False),
        (lambda n: changed(MAP, big_map(n, 0)), 500, "500 cities", False),
        (lambda n: changed(MAP, big_map(200, n)), 5000, "5,000 connections", False),
        (lambda n: changed(CARDS, json.dumps(["red"] * n)), 10_000, "10,000 cards", False),
        (lambda n: changed("Ann", "A" * n), 50, "50 characters", False),
        (lambda n: changed("Yuma", "Y" * n), 50, "50 characters", False),
        (nested, 32, "32 levels", False),
        (CLEAN.ljust, 20 * 1024, "20 KB", True),
        (lambda n: changed(MAP, big_map(n, 0)), 20, "limit is 20", True),
        (lambda n: changed(MAP, big_map(20, n)), 40, "limit is 40", True),
    ],
)
def test_limit(make: Callable[[int], str], limit: int, words: str, strict: bool) -> None:
    assert read(make(limit), strict=strict).players
    [problem] = refusal(make(limit + 1), strict=strict).problems
    assert words in problem.message


def test_a_flood_of_values_is_refused_before_it_is_parsed() -> None:
    for item in ("{},", "0,", "[[[]]],"):
        assert "limit is 500,000 values" in str(refusal("[" + item * 500_001))


def test_commas_and_brackets_in_strings_are_not_values() -> None:
    assert read(changed('"width"', f'"notes": "{"[," * 500_001}", "width"')) == read(CLEAN)


def test_nesting_deep_enough_to_exhaust_the_stack() -> None:
    assert "32 levels" in str(refusal("[" * 200_000))


def test_brackets_in_strings_are_not_nesting() -> None:
    note = json.dumps(['\\"' + "[" * 40, "\\", "{" * 40])
    assert read(changed('"width"', f'"notes": {note}, "width"')) == read(CLEAN)


def test_a_deck_without_brackets_or_commas() -> None:
    assert "A list needs [ ]" in str(refusal(changed(CARDS, '"red" ' * 250)))


def test_one_table_can_be_the_limit() -> None:
    nine = source(changed(PLAYERS, many_players(9)))
    with pytest.raises(BadInput, match="found 9 players; the limit is 8"):
        read_tournament([nine], strategies=STRATEGIES, max_players=8)
