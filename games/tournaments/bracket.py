"""The bracket: rounds of tables, and how each seat at a table fared."""

from typing import NamedTuple

from games.tournaments.models import Table, Tournament
from games.tournaments.standings import RoundSummary

TABLES_SHOWN = 4
ROUNDS_AT_EACH_END = 4  # Ties can make thousands of rounds.


class Round(NamedTuple):
    summary: RoundSummary
    tables: list[Table]


class Finisher(NamedTuple):
    name: str
    score: int | None  # None for a player who was ejected.
    goes_on: bool


def outline(tournament: Tournament) -> list[Round]:
    """The first tables of each round, in one query."""
    rounds = tournament.summary["rounds"]
    rounds = rounds[:ROUNDS_AT_EACH_END] + rounds[ROUNDS_AT_EACH_END:][-ROUNDS_AT_EACH_END:]
    numbers = [summary["number"] for summary in rounds]
    tables = tournament.tables.filter(round__in=numbers, number__lte=TABLES_SHOWN)
    return [Round(each, [t for t in tables if t.round == each["number"]]) for each in rounds]


def finishers(table: Table) -> list[Finisher]:
    """Everyone who sat at the table, best first."""
    played = table.played
    scores = {score.player: score.total for score in played.scores}
    winners = played.winners
    ranked = [Finisher(n, scores[n], n in winners) for rank in played.ranking for n in rank]
    return ranked + [Finisher(ejected.player, None, False) for ejected in played.ejections]
