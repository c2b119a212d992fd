"""A league's table, its entrants and their replays. Anyone with the link may see them."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.downloads import file_name, spreadsheet
from games.common.jobs.models import Status
from games.common.pages import Request
from games.common.phrases import all_of, phrase, plural
from games.common.text import isolated
from games.trains import league, roster, rules, scoring
from games.trains_site.board.replay_page import replay_context
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import Entrant, Tournament

ENTRANTS_PER_PAGE = 100
RIVALS_NAMED = 6
MAX_POINTS = {
    phrase("Segments"): rules.RAILS,
    phrase("Destinations"): rules.KEPT_DESTINATIONS * scoring.DESTINATION_POINTS,
    phrase("Longest path"): scoring.LONGEST_PATH_POINTS,
}


def table(request: Request, tournament: Tournament) -> HttpResponse:
    entrants = tournament.entrants.all()
    used = set(entrants.order_by().values_list("strategy", flat=True).distinct())
    context = {
        "tournament": tournament,
        "page": Paginator(entrants, ENTRANTS_PER_PAGE).get_page(request.GET.get("page")),
        "headline": headline(entrants[0]),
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
        "rivals": _rivals(entrant),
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


def standings_file(request: Request, tournament: Tournament) -> HttpResponse:
    rows = league.csv_rows(entrant.standing for entrant in tournament.entrants.all())
    return spreadsheet(file_name(tournament.title, "standings.csv"), rows)


def _rivals(entrant: Entrant) -> str:
    names = [isolated(rival.name) for rival in entrant.close_rivals()[:RIVALS_NAMED]]
    if (more := entrant.worst_place - entrant.best_place - RIVALS_NAMED) > 0:
        # Translators: The last item of a list of players: "Ann, Bo and 3 more".
        names.append(plural("%(count)s more", "%(count)s more", count=more))
    return all_of(names)


def _find(key: str, number: int) -> Entrant:
    tournament = get_object_or_404(Tournament, key=key, status=Status.FINISHED)
    return get_object_or_404(tournament.entrants, number=number)


def headline(leader: Entrant) -> str:
    name_of, rivals = leader.tournament.names.of, leader.close_rivals().values_list("key", "place")
    return league.headline(leader.standing, {name_of(key): place for key, place in rivals})
