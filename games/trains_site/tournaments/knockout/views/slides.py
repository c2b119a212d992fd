"""The slides of a knock-out.

Slide 0 is the title. Each round has two, its seating and its scores, and then comes the result.
A slide that does not fit has pages. Each page of a seating is followed by its scores.
"""

from math import ceil
from typing import Any

from django.core.paginator import Page, Paginator

from games.common.forms import number_up_to
from games.common.pages import Request
from games.trains_site.tournaments.knockout.scoresheet import scoresheet
from games.trains_site.tournaments.knockout.standings import count_ejected
from games.trains_site.tournaments.models import Fate, Tournament

TABLES_PER_PAGE = 4
WINNERS_PER_PAGE = 12
EJECTED_PER_PAGE = 6


def slide(request: Request, tournament: Tournament) -> dict[str, Any]:
    last = 2 * tournament.round + 1
    # A slide that does not exist leads to the title, which gives no result away.
    slide = number_up_to(request.GET.get("slide", ""), last) or 0
    page = _pages(tournament, slide).get_page(request.GET.get("page"))
    order = _order(tournament)
    place = order.index((slide, page.number))
    context = {
        "slide": slide,
        "last": last,
        "page": page,
        "previous": _address(*order[place - 1]) if place else None,
        "next": _address(*order[place + 1]) if place + 1 < len(order) else None,
    }
    if slide == last:
        return context | _result(tournament, page.number)
    return context | _round(tournament, slide, page) if slide else context


def _pages(tournament: Tournament, slide: int) -> "Paginator[int]":
    """The pages of a slide. Those of a round hold the numbers of its tables."""
    summary = tournament.summary
    if slide == 0:
        return Paginator(range(1), 1)
    if slide <= 2 * tournament.round:
        tables = summary["rounds"][(slide - 1) // 2]["tables"]
        return Paginator(range(1, tables + 1), TABLES_PER_PAGE)
    longest = max(summary["winners"] / WINNERS_PER_PAGE, summary["cheaters"] / EJECTED_PER_PAGE)
    return Paginator(range(ceil(longest)), 1)


def _order(tournament: Tournament) -> list[tuple[int, int]]:
    """Every slide and page, as Next goes through them."""
    order, last = [(0, 1)], 2 * tournament.round + 1
    for seating in range(1, last, 2):
        for page in _pages(tournament, seating).page_range:
            order += [(seating, page), (seating + 1, page)]
    return order + [(last, page) for page in _pages(tournament, last).page_range]


def _address(slide: int, page: int) -> str:
    return f"?slide={slide}&page={page}"


def _round(tournament: Tournament, slide: int, page: "Page[int]") -> dict[str, Any]:
    number = (slide + 1) // 2
    tables = tournament.tables.filter(round=number, number__in=page.object_list)
    return {
        "round": number,
        "is_revealed": slide % 2 == 0,
        "after_round": _address(2 * number + 1, 1),
        "tables": [(table, scoresheet(table.ending)) for table in tables],
        "totals": tournament.summary["rounds"][number - 1],
    }


def _result(tournament: Tournament, page: int) -> dict[str, Any]:
    """The list that runs out first stays on its last page."""
    standings = tournament.standings
    return count_ejected(tournament.summary) | {
        "winners": Paginator(standings.filter(fate=Fate.WON), WINNERS_PER_PAGE).get_page(page),
        "ejected": Paginator(standings.cheaters_first(), EJECTED_PER_PAGE).get_page(page),
    }
