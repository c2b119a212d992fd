"""JSON that is not a tournament is refused with the place, what was found and what was expected."""

import json

import pytest

from tests.trains.input.examples import (
    CARDS,
    CLEAN,
    MAP,
    PLAYERS,
    changed,
    many_players,
    refusal,
)

RED = "connections.Boston.Reno.red"


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        (MAP, "", "map", "missing"),
        (PLAYERS, "", "players", "missing"),
        (CARDS, "", "cards", "missing"),
        (MAP, MAP + MAP, "map", "twice"),
        (MAP, "null", "map", "found null; expected an object"),
        (CARDS, CARDS + "7", "", "found 7; expected a map"),
        ('"width": 200,', "", "map", '"width" is missing'),
        ('"width"', '"Width"', "map", 'Is "Width" meant'),
        ("200", "true", "width", "found true"),
        ("200", "1e999", "width", "found a huge number"),
        ("200", "1e99", "width", "15 digits"),
        ("200", "20.5", "width", "found 20.5; expected a whole number"),
        ("200", '"1.000"', "width", "expected a whole number"),
        ("200", '200, "width": 300', "width", "200 and 300"),
        ("[10, 20]", "[201, 20]", "cities[0]", "x = 201, which is off the map"),
        ("[10, 20]", "[10, -1]", "cities[0]", "y = -1, which is off the map"),
        ("[10, 20]", "[10]", "cities[0]", "[x, y]"),
        ('["Boston", [10, 20]]', '{"name": "Boston"}', "cities[0]", "expected a city"),
        ("Yuma", "Elko", "cities[3]", "repeated from cities[1]"),
        ("Yuma", "", "cities[3]", "empty name"),
        ('"Yuma"', "7", "cities[3]", "in double quotes"),
        ('"Elko": {', '"Elk": {', "connections.Elk", 'Did you mean "Elko"?'),
        ('"Elko": {"Reno"', '"Elko": {"Elko"', "connections.Elko.Elko", "joined to itself"),
        ('"red": 4', '"red": 6', RED, "found 6; expected a length of 3, 4 or 5"),
        ('"red": 4', '"red": 0', RED, "found 0"),
        ('"red": 4', '"red": 4, "red": 3', RED, "4 and 3"),
        ('"red": 4', '"Red": 3, "red": 4', RED, "length 3"),
        ('"Boston": {', '"Reno": {"Boston": {"red": 3}}, "Boston": {', RED, "Reno.Boston.red"),
        ('"red": 4', '"rde": 4', "connections.Boston.Reno.rde", 'Did you mean "red"?'),
        ('{"green": 3}', "3", "connections.Elko.Reno", "found 3; expected an object"),
        (PLAYERS, "[]", "players", "found 0 players; expected at least 2"),
        (', ["Bob", "Buy-Now"]', "", "players", "found 1 player;"),
        (PLAYERS, '{"Ann": "Cheat"}', "players", "expected a list"),
        ('["Bob", "Buy-Now"]', '"Bob"', "players[1]", "a name and a strategy"),
        ("Buy-Now", "By-Now", 'player "Bob"', 'Did you mean "Buy-Now"?'),
        ("Bob", "Ann", "players[1]", "repeated from players[0]"),
        ("Bob", "  ", "players[1]", "empty name"),
        ("Bob", r"B\u0000b", "players[1]", r'character in "B\u0000b"'),
        ("Bob", r"\ud800", "players[1]", r'character in "\ud800"'),
        ('["red", "blue"', '["red", "purple"', "cards[1]", 'unknown colour "purple"'),
        (CARDS, "[]", "cards", "too few"),
        (CARDS, json.dumps(["red"] * 7), "cards", "expected at least 8"),
    ],
    ids=lambda text: text[:20],
)
def test_one_fault_is_one_problem(old: str, new: str, place: str, words: str) -> None:
    [problem] = refusal(changed(old, new)).problems
    assert problem.place == place
    assert words in problem.message


def test_a_problem_reads_as_one_line() -> None:
    line = f"in.json: {RED}: found 9; expected a length of 3, 4 or 5"
    assert str(refusal(changed('"red": 4', '"red": 9'))) == line


def test_every_problem_is_told_in_one_go() -> None:
    text = CLEAN.replace(": 4", ": 9").replace("Buy-Now", "Sell").replace('["red"', '["pink"')
    places = [problem.place for problem in refusal(text).problems]
    assert places == [RED, 'player "Bob"', "cards[0]"]


def test_the_deck_must_deal_one_full_table_at_most() -> None:
    text = MAP + many_players(20) + json.dumps(["red"] * 31)
    assert "at least 32" in str(refusal(text))


def test_thousands_of_problems_are_counted_but_not_listed() -> None:
    problems = refusal(changed(CARDS, json.dumps(["pink"] * 5000))).problems
    assert len(problems) == 101
    assert str(problems[-1]) == "… and 4,900 more problems"


def test_endless_problems_are_not_even_counted() -> None:
    unknown = "".join(f'"X{number}": {{}}, ' for number in range(70_000))
    problems = refusal(changed('"Elko": {', unknown + '"Elko": {')).problems
    assert "at least" in problems[-1].message


def test_quoted_text_is_short_and_cannot_steer_a_terminal() -> None:
    message = str(refusal(changed('"red": 4', r'"\u001b[2J' + "x" * 9000 + '": 4')))
    assert message.isprintable()
    assert len(message) < 300
