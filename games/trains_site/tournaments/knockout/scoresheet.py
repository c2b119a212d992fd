"""A table's ranking, line by line."""

from typing import NamedTuple

from games.trains.events import Ejected, Scored
from games.trains.manager import Table


class Line(NamedTuple):
    name: str
    seat: int
    rank: int | None  # from 1; none for a player who was ejected
    scored: Scored | None
    ejected: Ejected | None


def scoresheet(table: Table) -> list[Line]:
    """The best first, and the ejected last. A rank that was left empty keeps its number."""
    ranks = {name: rank for rank, names in enumerate(table.ranking, start=1) for name in names}
    scores = {scored.player: scored for scored in table.scores}
    ejections = {ejected.player: ejected for ejected in table.ejections}
    return [
        Line(name, table.seats.index(name), ranks.get(name), scores.get(name), ejections.get(name))
        for name in [*ranks, *ejections]
    ]
