"""A tournament for a projector, a slide at a time. No slide holds anything of a later one.

Slide 0 is the title. Each round has two, its seating and its scores, and then comes the result.
"""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.pages import Request, is_up_to_date, nothing_new, render_page
from games.tournaments.models import Fate, Status, Tournament
from games.tournaments.scoresheet import scoresheet

TABLES_PER_SLIDE = 4
WINNERS_SHOWN = 12
CHEATERS_SHOWN = 6


@require_safe
@never_cache
def present(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    version = f"{tournament.is_under_way}-{tournament.needs_worker}"
    if is_up_to_date(request, version):
        return nothing_new()
    context: dict[str, Any] = {"tournament": tournament, "version": version}
    if tournament.status == Status.FINISHED and not tournament.lacks_destinations:
        context |= _slide(request, tournament)
    return render_page(request, "tournaments/present.html", "slide", context)


def _slide(request: Request, tournament: Tournament) -> dict[str, Any]:
    last = 2 * tournament.round + 1
    slide = _asked_slide(request.GET.get("slide", ""), last)
    context: dict[str, Any] = {
        "is_ready": True,
        "slide": slide,
        "last": last,
        "previous": f"slide={slide - 1}",
        "next": f"slide={slide + 1}",
    }
    if slide == last:
        return context | _result(tournament)
    if slide == 0:
        return context
    number, is_revealed = divmod(slide + 1, 2)
    context |= _round(tournament, number, request.GET.get("page"))
    # The two slides of a round show the same tables.
    context["previous" if is_revealed else "next"] += f"&page={context['page'].number}"
    return context | {"is_revealed": is_revealed}


def _asked_slide(text: str, last: int) -> int:
    """A slide that does not exist leads to the title, which gives nothing away."""
    try:
        return slide if 0 <= (slide := int(text)) <= last else 0
    except ValueError:
        return 0


def _round(tournament: Tournament, number: int, page_number: str | None) -> dict[str, Any]:
    page = Paginator(tournament.tables.filter(round=number), TABLES_PER_SLIDE).get_page(page_number)
    return {
        "round": number,
        "page": page,
        "tables": [(table, scoresheet(table.played)) for table in page],
        "totals": tournament.summary["rounds"][number - 1],
    }


def _result(tournament: Tournament) -> dict[str, Any]:
    standings = tournament.standings
    return {
        "winners": Paginator(standings.filter(fate=Fate.WON), WINNERS_SHOWN).page(1),
        "cheaters": Paginator(standings.filter(fate=Fate.EJECTED), CHEATERS_SHOWN).page(1),
    }
