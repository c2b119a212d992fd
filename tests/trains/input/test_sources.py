"""A tournament spread over several files, and the preview of one that is not yet complete."""

from itertools import permutations

import pytest

from games.trains.input import (
    BadInput,
    Entrant,
    Part,
    kinds_in,
    preview_tournament,
    read_tournament,
)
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
    assert [problem.place for problem in preview.problems] == ["cities[0]", 'player "Bob"']


def test_nothing_counts_as_missing_beside_a_broken_file() -> None:
    files = [MAP_FILE, PLAYERS_FILE, source(CARDS + "}", "deck.json")]
    preview = preview_tournament(files, strategies=STRATEGIES)
    assert [problem.source for problem in preview.problems] == ["deck.json"]
    assert (preview.cards, preview.missing) == (None, ())


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (MAP, ("map",)),
        (CLEAN, ("map", "players", "cards")),
        (MAP[:-9], ()),
        ('["Ann", "Bob"]', ()),
        ("%PDF", ()),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_a_single_source_holds(text: str, kinds: tuple[str, ...]) -> None:
    assert kinds_in(source(text)) == kinds
