"""A league's table, its entrants and their replays. Anyone with the link may see them."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.downloads import file_name, spreadsheet
from games.common.forms import number_up_to
from games.common.jobs.models import Status
from games.common.pages import Request
from games.trains import league, roster, rules, scoring
from games.trains_site.board.replay_page import replay_context
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import Entrant, Tournament

ENTRANTS_PER_PAGE = 100
RIVALS_NAMED = 6
ROWS_A_SLIDE = 8
MAX_POINTS = {
    "Segments": rules.RAILS,
    "Destinations": rules.KEPT_DESTINATIONS * scoring.DESTINATION_POINTS,
    "Longest path": scoring.LONGEST_PATH_POINTS,
}


def table(request: Request, tournament: Tournament) -> HttpResponse:
    entrants = tournament.entrants.all()
    used = set(entrants.order_by().values_list("strategy", flat=True).distinct())
    context = {
        "tournament": tournament,
        "page": Paginator(entrants, ENTRANTS_PER_PAGE).get_page(request.GET.get("page")),
        "headline": _headline(entrants[0]),
        "has_plugins": bool(used - set(roster.strategy_names())),
    }
    return render(request, "trains_site/tournaments/league/table.html", context)


@require_safe
def entrant(request: Request, key: str, number: int) -> HttpResponse:
    entrant = _find(key, number)
    totals, highlights = entrant.totals, entrant.highlights.order_by("kind")
    ejections = [e for each in highlights if each.kind == "ejection" for e in each.played.ejections]
    context = {
        "tournament": entrant.tournament,
        "entrant": entrant,
        "description": strategies.descriptions().get(entrant.strategy, ""),
        "points": zip(MAX_POINTS, totals.rounded_points, MAX_POINTS.values(), strict=True),
        "mean_total": sum(totals.rounded_points),
        "against": sorted(totals.against.items(), key=lambda pair: (-pair[1].share, pair[0])),
        "highlights": highlights,
        "ejection": next((each for each in ejections if each.player == entrant.name), None),
        "rivals": entrant.close_rivals()[:RIVALS_NAMED],
        "more_rivals": max(entrant.worst_place - entrant.best_place - RIVALS_NAMED, 0),
    }
    return render(request, "trains_site/tournaments/league/entrant.html", context)


@require_safe
def replay(request: Request, key: str, number: int, kind: str) -> HttpResponse:
    entrant = _find(key, number)
    highlight, tournament = get_object_or_404(entrant.highlights, kind=kind), entrant.tournament
    context = replay_context(
        request, tournament.map, highlight.played.seats, highlight.played.events
    )
    context |= {"tournament": tournament, "entrant": entrant, "highlight": highlight}
    return render(request, "trains_site/tournaments/league/replay.html", context)


def slide(request: Request, tournament: Tournament) -> dict[str, Any]:
    """Slide 0 is the title. The table then shows from the bottom up, and its top row by row."""
    count = tournament.player_count
    lower = range(ROWS_A_SLIDE + 1, count + 1, ROWS_A_SLIDE)
    # For each slide, the best position that it shows.
    tops = [count + 1, *reversed(lower), *range(min(count, ROWS_A_SLIDE), 0, -1)]
    number = number_up_to(request.GET.get("slide", ""), len(tops) - 1) or 0
    top = tops[number]
    first = top if top > ROWS_A_SLIDE else 1
    shown = tournament.entrants.filter(position__range=(top, first + ROWS_A_SLIDE - 1))
    context = {
        "slide": number,
        "hidden": range(first, top),
        "entrants": shown,
        "previous": f"?slide={number - 1}",
        "next": f"?slide={number + 1}" if top > 1 else None,
        "to_the_top": f"?slide={len(lower) + 1}" if number < len(lower) else None,
    }
    return context | {"headline": _headline(shown[0])} if top == 1 else context


def standings_file(request: Request, tournament: Tournament) -> HttpResponse:
    rows = league.csv_rows(entrant.standing for entrant in tournament.entrants.all())
    return spreadsheet(file_name(tournament.title, "standings.csv"), rows)


def _find(key: str, number: int) -> Entrant:
    tournament = get_object_or_404(Tournament, key=key, status=Status.FINISHED)
    return get_object_or_404(tournament.entrants, number=number)


def _headline(leader: Entrant) -> str:
    name_of, rivals = leader.tournament.names.of, leader.close_rivals().values_list("key", "place")
    return league.headline(leader.standing, {name_of(key): place for key, place in rivals})
