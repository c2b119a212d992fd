"""A tournament's progress and its result, which anyone with the link may see."""

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.pages import Request, is_up_to_date, nothing_new, render_page, wants_partial
from games.trains import roster
from games.trains.manager import TooManyTurns
from games.trains_site.tournaments import bracket, strategies
from games.trains_site.tournaments.models import Status, Tournament
from games.trains_site.tournaments.standings import count_ejected
from games.trains_site.tournaments.views import leagues

WINNERS_SHOWN = 24
EJECTED_SHOWN = 10  # under each heading
STRATEGIES_SHOWN = 200
TABLES_PER_PAGE = 16


@require_safe
@never_cache
def result(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    if tournament.is_under_way and "ended" not in request.GET:
        return progress(request, tournament)
    if wants_partial(request) or tournament.is_under_way:
        # The run has ended, or been retried, which changes the whole page.
        is_same = request.GET.get("ended") == tournament.status
        return nothing_new() if is_same else redirect(tournament)
    if tournament.status != Status.FINISHED:
        context = {"tournament": tournament, "limit": TooManyTurns()}
        return render(request, "trains_site/tournaments/unfinished.html", context)
    return (leagues.table if tournament.deals else rankings)(request, tournament)


@require_safe
def show_round(request: Request, key: str, number: int) -> HttpResponse:
    tournament = finished(key)
    if not 1 <= number <= tournament.round:
        raise Http404
    tables = Paginator(tournament.tables.filter(round=number), TABLES_PER_PAGE)
    context = {
        "tournament": tournament,
        "round": tournament.summary["rounds"][number - 1],
        "page": tables.get_page(request.GET.get("page")),
    }
    return render(request, "trains_site/tournaments/round.html", context)


def finished(key: str) -> Tournament:
    """A knock-out that is over."""
    return get_object_or_404(Tournament, key=key, status=Status.FINISHED, deals=None)


def progress(request: Request, tournament: Tournament) -> HttpResponse:
    awaits_sandbox = strategies.awaits_sandbox(tournament)
    version = f"{tournament.last_progress.timestamp()}-{tournament.needs_worker}-{awaits_sandbox}"
    if is_up_to_date(request, version):
        return nothing_new()
    context = {"tournament": tournament, "version": version, "awaits_sandbox": awaits_sandbox}
    return render_page(request, "trains_site/tournaments/progress.html", "progress", context)


def rankings(request: Request, tournament: Tournament) -> HttpResponse:
    summary, standings = tournament.summary, tournament.standings
    cheater_count, crashed_count = count_ejected(summary)
    context = {
        "tournament": tournament,
        "summary": summary,
        "winners": standings.filter(position__lte=summary["winners"])[:WINNERS_SHOWN],
        "cheaters": standings.cheaters()[:EJECTED_SHOWN],
        "cheater_count": cheater_count,
        "crashed": standings.crashed_or_timed_out()[:EJECTED_SHOWN],
        "crashed_count": crashed_count,
        "charted": summary["strategies"][:STRATEGIES_SHOWN],
        "rounds": bracket.outline(tournament),
        "other_strategies": {each["name"] for each in summary["strategies"]}
        - set(roster.strategy_names()),
        "descriptions": strategies.descriptions(),
    }
    return render(request, "trains_site/tournaments/result.html", context)
