"""The first three places. Players who tie share a step, and leave the steps below it empty."""

from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from games.trains_site.tournaments.models import Entrant, Standing

PLACES = (1, 2, 3)
WINNERS_PER_PAGE = 12
NAMED_BELOW = 3  # on each lower step


class Step(NamedTuple):
    place: int
    named: list[Any]
    unnamed: int


def steps(rows: "QuerySet[Standing] | QuerySet[Entrant]", page: int = 1) -> list[Step]:
    """Only the winners have pages."""
    placed = rows.filter(place__in=PLACES)
    counts = dict(placed.order_by().values_list("place").annotate(Count("pk")))
    found = []
    for place in PLACES:
        size = WINNERS_PER_PAGE if place == 1 else NAMED_BELOW
        start = (page - 1) * size if place == 1 else 0
        named = list(rows.filter(place=place)[start : start + size])
        found.append(Step(place, named, counts.get(place, 0) - len(named)))
    return found
