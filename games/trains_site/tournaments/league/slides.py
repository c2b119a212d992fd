"""The slides of a league.

Slide 0 is the title. Each entrant who cheated has one. The table then shows from the bottom up,
and its top row by row. The podium is last.
"""

from typing import Any

from django.utils.translation import gettext

from games.common.forms import number_up_to
from games.common.pages import Request
from games.trains.manager import CHEATING
from games.trains_site.tournaments.league.views import headline
from games.trains_site.tournaments.models import Entrant, Tournament
from games.trains_site.tournaments.show import ejection, podium

ROWS_A_SLIDE = 8


def slide(request: Request, tournament: Tournament) -> dict[str, Any]:
    entrants, count = tournament.entrants, tournament.player_count
    # In the order of entry, which tells nothing of the table.
    cheaters = entrants.filter(totals_data__faults__has_any_keys=CHEATING).order_by("number")
    first_table = cheaters.count() + 1
    lower = range(ROWS_A_SLIDE + 1, count + 1, ROWS_A_SLIDE)
    # For each slide of the table, the best position that it shows.
    tops = [*reversed(lower), *range(min(count, ROWS_A_SLIDE), 0, -1)]
    last = first_table + len(tops)
    number = number_up_to(request.GET.get("slide", ""), last) or 0
    context: dict[str, Any] = {"slide": number, "kind": "title"}
    if number:
        context["previous"] = _address(number - 1)
    if number == last:
        # Nobody is put on it by luck alone.
        placed = entrants.none() if entrants.all()[0].has_too_few_games else entrants.all()
        steps = podium.steps(placed)
        return context | {"kind": "podium", "podium": steps, "headline": _headline(tournament)}
    onward = gettext("Reveal the table") if number + 1 == first_table else gettext("Next")
    context |= {"next": _address(number + 1), "onward": onward}
    if number >= first_table:
        if number < first_table + len(lower):
            context["skip"] = _address(first_table + len(lower))
        return context | _table(tournament, tops[number - first_table])
    if number:
        if number + 1 < first_table:
            context["skip"] = _address(first_table)
        return context | _cheater(request, cheaters[number - 1])
    return context


def _address(number: int) -> str:
    return f"?slide={number}"


def _headline(tournament: Tournament) -> str:
    return headline(tournament.entrants.all()[0])


def _table(tournament: Tournament, top: int) -> dict[str, Any]:
    first = top if top > ROWS_A_SLIDE else 1
    return {
        "kind": "table",
        "hidden": range(first, top),
        "entrants": tournament.entrants.filter(position__range=(top, first + ROWS_A_SLIDE - 1)),
        "headline": _headline(tournament) if top == 1 else "",
    }


def _cheater(request: Request, entrant: Entrant) -> dict[str, Any]:
    """A league keeps only the game of an entrant's first ejection."""
    table = entrant.highlights.get(kind="ejection").played
    ejected = next(each for each in table.ejections if each.player == entrant.name)
    context = ejection.slide(request, entrant.tournament.map, ejected, table)
    return context | {"kind": "cheater", "entrant": entrant, "deal": table.round}
