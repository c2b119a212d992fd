import pytest

from games.trains.harnesses.league_table import as_text
from tests.trains.league.test_league import plan, table_of


@pytest.mark.parametrize(
    ("strategies", "deals", "sentence"),
    [
        (["Hold-10"] * 2, 8, "Level: P0 and P1 have the same score."),
        (["Buy-Now"] * 6, 8, "Level: P0, P1, P2, P3 and 2 more have the same score."),
        (["Planner", "Buy-Now"], 2, "Too few games to tell who is the best. Play more deals."),
        (["Planner", "Cheat"], 12, "P0 is clearly the best: luck does not explain the gap."),
    ],
)
def test_the_terminals_table_ends_with_who_is_the_best(strategies, deals, sentence):
    assert as_text(table_of(plan(*strategies, deals=deals))).splitlines()[-1] == sentence
