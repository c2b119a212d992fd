"""Results as JSON, and inputs as text for people to edit."""

from games.trains.input import writing
from games.trains.map import City, Connection, Map
from tests.trains.input.examples import CLEAN, read

TIDY_MAP = """\
{
  "width": 20,
  "height": 10,
  "cities": [
    ["Bern", [1, 2]],
    ["Zürich", [3, 4]]
  ],
  "connections": {
    "Bern": {
      "Zürich": {"red": 3, "blue": 4}
    }
  }
}
"""


def test_a_map_has_a_line_for_each_city_and_pair() -> None:
    cities = (City("Bern", 1, 2), City("Zürich", 3, 4))
    connections = (Connection("Bern", "Zürich", 3, "red"), Connection("Bern", "Zürich", 4, "blue"))
    assert writing.map_to_text(Map(20, 10, cities, connections)) == TIDY_MAP


def test_cards_are_written_ten_to_a_line() -> None:
    lines = writing.cards_to_text(("red",) * 12).splitlines()
    assert [line.count("red") for line in lines] == [0, 10, 2, 0]


def test_a_written_tournament_passes_strict_reading() -> None:
    clean = read(CLEAN)
    text = writing.tournament_to_text(clean.map, clean.players, clean.cards)
    assert read(text, strict=True) == clean


def test_ranks_are_sorted_by_code_point() -> None:
    assert writing.tournament_result_to_json(["al", "Zoe"], []) == [["Zoe", "al"], []]
    assert writing.game_result_to_json([["B", "A"], []], ["D", "C"]) == [
        [["A", "B"], []],
        ["C", "D"],
    ]
