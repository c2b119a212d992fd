"""The bracket: rounds of tables."""

from typing import NamedTuple

from games.trains_site.tournaments.knockout.standings import RoundSummary
from games.trains_site.tournaments.models import Table, Tournament

TABLES_SHOWN = 4
ROUNDS_AT_EACH_END = 4  # Ties can make thousands of rounds.


class Round(NamedTuple):
    summary: RoundSummary
    tables: list[Table]


def outline(tournament: Tournament) -> list[Round]:
    """The first tables of each round, in one query."""
    rounds = tournament.summary["rounds"]
    rounds = rounds[:ROUNDS_AT_EACH_END] + rounds[ROUNDS_AT_EACH_END:][-ROUNDS_AT_EACH_END:]
    numbers = [summary["number"] for summary in rounds]
    tables = tournament.tables.filter(round__in=numbers, number__lte=TABLES_SHOWN)
    return [Round(each, [t for t in tables if t.round == each["number"]]) for each in rounds]
