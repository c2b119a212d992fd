"""A tournament spread over several files, and the preview of one that is not yet complete."""

import json
from itertools import permutations

import pytest

from games.trains.input.inputs import (
    Entrant,
    Part,
    kinds_in,
    preview_tournament,
    read_tournament,
    read_tournament_values,
)
from games.trains.input.problems import BadInput
from tests.trains.input.examples import CARDS, CLEAN, MAP, PLAYERS, STRATEGIES, read, source

MAP_FILE = source(MAP, "map.json")
PLAYERS_FILE = source(PLAYERS, "players.json")
CARDS_FILE = source(CARDS, "cards.json")


def test_files_are_recognised_in_any_order() -> None:
    for files in permutations([MAP_FILE, PLAYERS_FILE, CARDS_FILE]):
        assert read_tournament(files, strategies=STRATEGIES) == read(CLEAN)


def test_one_file_may_be_given_for_every_part() -> None:
    assert read_tournament([source(CLEAN)] * 3, strategies=STRATEGIES) == read(CLEAN)


def test_only_a_shuffled_tournament_can_do_without_cards() -> None:
    files = [MAP_FILE, PLAYERS_FILE]
    assert read_tournament(files, strategies=STRATEGIES, shuffled=True).cards is None
    with pytest.raises(BadInput, match="cards: missing"):
        read_tournament(files, strategies=STRATEGIES)


def test_a_broken_file_does_not_hide_the_problems_of_the_others() -> None:
    files = [source(b"%PDF", "map.pdf"), source(PLAYERS.replace("Bob", ""), "p.json"), CARDS_FILE]
    with pytest.raises(BadInput) as caught:
        read_tournament(files, strategies=STRATEGIES)
    assert [problem.source for problem in caught.value.problems] == ["map.pdf", "p.json"]


def test_values_that_are_already_parsed() -> None:
    values = [json.loads(text) for text in (MAP, PLAYERS, CARDS)]
    assert read_tournament_values("record", values, strategies=STRATEGIES) == read(CLEAN)
    with pytest.raises(BadInput, match="record: players: found 0 players"):
        read_tournament_values("record", [values[0], [], values[2]], strategies=STRATEGIES)


def test_the_preview_says_what_is_still_missing() -> None:
    preview = preview_tournament([MAP_FILE], strategies=STRATEGIES)
    assert preview.map == Part("map.json", read(CLEAN).map, sound=True)
    assert (preview.players, preview.cards, preview.problems) == (None, None, ())
    assert preview.missing == ("players", "cards")
    assert preview_tournament([], strategies=STRATEGIES, shuffled=True).missing == (
        "map",
        "players",
    )


def test_the_preview_keeps_what_is_sound_in_a_faulty_part() -> None:
    faulty = source(MAP.replace("[10, 20]", "[999, 20]") + PLAYERS.replace("Buy-Now", "Sell"))
    preview = preview_tournament([faulty], strategies=STRATEGIES)
    assert preview.players == Part("in.json", (Entrant("Ann", "Hold-10"),), sound=False)
    assert preview.map is not None
    assert preview.map.value is not None
    assert [city.name for city in preview.map.value.cities] == ["Elko", "Reno", "Yuma"]
    assert [connection.first for connection in preview.map.value.connections] == ["Elko"]
    assert [problem.place for problem in preview.problems] == ["cities[0]", "players[1]"]


def test_the_preview_names_the_source_of_a_broken_part() -> None:
    files = [MAP_FILE, PLAYERS_FILE, source(CARDS + "}", "deck.json")]
    preview = preview_tournament(files, strategies=STRATEGIES)
    assert preview.cards == Part("deck.json", None, sound=False)
    assert preview.missing == ()


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (MAP, ("map",)),
        (CLEAN, ("map", "players", "cards")),
        (MAP[:-9], ("map",)),
        (PLAYERS.replace('"', "'"), ("players",)),
        (CARDS + "}", ("cards",)),
        (f"```\n{CLEAN}```", ("map", "players", "cards")),
        ('["Ann", "Bob"]', ()),
        ("%PDF", ()),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_a_single_source_holds(text: str, kinds: tuple[str, ...]) -> None:
    assert kinds_in(source(text)) == kinds
