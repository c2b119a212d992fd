"""What reads as the clean file does, what gets a notice, and that strict reading takes neither."""

import codecs
import json

import pytest

from games.trains.input import Entrant
from games.trains.map import City, Connection
from tests.trains.input.examples import CARDS, CLEAN, MAP, PLAYERS, changed, read, refusal

SAME_AS_CLEAN: dict[str, str | bytes] = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "PowerShell": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "marked files joined": b"".join(part.encode("utf-8-sig") for part in (MAP, PLAYERS, CARDS)),
    "Ctrl-Z": CLEAN + "\x1a",
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "unknown key": changed('"width"', '"title": {"a": 1, "a": 2}, "width"'),
    "4.0": changed('"red": 4', '"red": 4.0'),
    "number in quotes": changed("[10, 20]", '["10", " 20.0 "]'),
    "colour's case": changed('"red": 4', '"RED": 4'),
    "card's spacing": changed('["red"', '[" Red "'),
    "hold 10": changed("Hold-10", "hold 10"),
    "full-width letters": changed("green", "ｇｒｅｅｎ"),
    "BuyNow": changed("Buy-Now", "BuyNow"),
    "from the later city": changed('"Elko": {"Reno"', '"Reno": {"Elko"'),
    "both directions": changed('"Elko": {', '"Reno": {"Boston": {"red": 4}}, "Elko": {'),
    "empty diagonal": changed('"Elko": {', '"Elko": {"Elko": {}, '),
    "key repeated alike": changed('"width": 200', '"width": 200, "width": 200'),
    "any order": CARDS + MAP + PLAYERS,
    "wrapped in a list": f"[{PLAYERS}, {CARDS}, {MAP}]",
    "two wrapped in a list": f"{MAP} [{PLAYERS}, {CARDS}]",
    "wrapped in an object": f'{{"map": {MAP}, "players": {PLAYERS}, "cards": {CARDS}}}',
}

NOTICED = {
    "found 249 cards": changed('["red", ', "["),
    "found 8 cards": changed(CARDS, json.dumps(["red"] * 8)),
    '"Ann2"': changed("Ann", "Ann2"),
    '"安娜"': changed("Ann", "安娜"),
    '"Saint-Étienne"': changed("Yuma", "Saint-Étienne"),
    "at most 25 characters": changed("Yuma", "Y" * 26),
    "width is from 10 to 800": changed("200", "801"),
    '"Yuma" on the same spot as "Reno"': changed("[70, 80]", "[50, 60]"),
}


def test_the_clean_file() -> None:
    game_map, players, cards, notices = read(CLEAN)
    assert (game_map.width, game_map.height) == (200, 100)
    assert game_map.cities[0] == City("Boston", 10, 20)
    assert game_map.connections == (
        Connection("Boston", "Reno", 4, "red"),
        Connection("Boston", "Reno", 5, "blue"),
        Connection("Elko", "Reno", 3, "green"),
    )
    assert players == (Entrant("Ann", "Hold-10"), Entrant("Bob", "Buy-Now"))
    assert cards == tuple(json.loads(CARDS))
    assert notices == ()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", ""),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        changed('"Elko": {', '"Yuma": {}, "Elko": {"Yuma": {}, '),
    ],
    ids=["run together", "CRLF", "CR", "empty objects"],
)
def test_what_even_strict_reading_takes(text: str) -> None:
    assert read(text, strict=True) == read(CLEAN)


@pytest.mark.parametrize("case", SAME_AS_CLEAN)
def test_same_as_the_clean_file(case: str) -> None:
    assert read(SAME_AS_CLEAN[case]) == read(CLEAN)


@pytest.mark.parametrize("words", NOTICED)
def test_runs_with_a_notice(words: str) -> None:
    [notice] = read(NOTICED[words]).notices
    assert words in notice.message


@pytest.mark.parametrize("case", SAME_AS_CLEAN)
def test_strict_reading_forgives_nothing(case: str) -> None:
    assert refusal(SAME_AS_CLEAN[case], strict=True).problems


@pytest.mark.parametrize("words", NOTICED)
def test_strict_reading_refuses_instead_of_noticing(words: str) -> None:
    assert words in str(refusal(NOTICED[words], strict=True))


def test_departures_from_one_rule_make_one_notice() -> None:
    players = json.dumps([[f"P{number}", "Cheat"] for number in range(1200)])
    [notice] = read(changed(PLAYERS, players)).notices
    assert notice.place == "players[0]"
    assert notice.message.endswith("(and 1,199 more like it)")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_names_come_through_unchanged(encoding: str) -> None:
    name = "Zoë\xa0O’Neil"
    assert read(changed("Ann", name).encode(encoding)).players[0].name == name


def test_a_map_may_have_no_cities() -> None:
    empty = '{"width": 10, "height": 10, "cities": [], "connections": {}}'
    assert read(changed(MAP, empty), strict=True).map.cities == ()


def test_players_named_after_colours_are_not_cards() -> None:
    players = read(CLEAN.replace("Ann", "Red").replace("Bob", "blue")).players
    assert [player.name for player in players] == ["Red", "blue"]


@pytest.mark.parametrize("twin", [" Ann", "ann", "Ann\ufe0f", "\N{CYRILLIC CAPITAL LETTER A}nn"])
def test_players_whose_names_look_alike_get_a_notice(twin: str) -> None:
    given = read(changed("Bob", twin))
    assert [player.name for player in given.players] == ["Ann", twin]
    assert 'looks like "Ann" at players[0]' in given.notices[-1].message


def test_cities_that_look_alike_get_a_notice_even_from_strict_reading() -> None:
    [notice] = read(CLEAN.replace("Elko", "RENO"), strict=True).notices
    assert "looks like" in notice.message
