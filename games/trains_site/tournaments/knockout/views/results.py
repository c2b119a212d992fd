"""The result of a knock-out, and its rounds."""

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.jobs.models import Status
from games.common.pages import Request
from games.trains import roster
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.knockout.standings import RoundSummary, count_ejected
from games.trains_site.tournaments.models import Format, Table, Tournament

WINNERS_SHOWN = 24
EJECTED_SHOWN = 10  # under each heading
STRATEGIES_SHOWN = 200
TABLES_SHOWN = 4  # of each round
ROUNDS_AT_EACH_END = 4  # Ties can make thousands of rounds.
TABLES_PER_PAGE = 16


def rankings(request: Request, tournament: Tournament) -> HttpResponse:
    summary, standings = tournament.summary, tournament.standings
    context = count_ejected(summary) | {
        "tournament": tournament,
        "summary": summary,
        "winners": standings.filter(position__lte=summary["winners"])[:WINNERS_SHOWN],
        "cheaters": standings.cheaters()[:EJECTED_SHOWN],
        "crashed": standings.crashed_or_timed_out()[:EJECTED_SHOWN],
        "charted": summary["strategies"][:STRATEGIES_SHOWN],
        "rounds": _bracket(tournament),
        "other_strategies": {each["name"] for each in summary["strategies"]}
        - set(roster.strategy_names()),
        "descriptions": strategies.descriptions(),
    }
    return render(request, "trains_site/tournaments/knockout/result.html", context)


def _bracket(tournament: Tournament) -> list[tuple[RoundSummary, list[Table]]]:
    """The first tables of each round, in one query."""
    rounds = tournament.summary["rounds"]
    rounds = rounds[:ROUNDS_AT_EACH_END] + rounds[ROUNDS_AT_EACH_END:][-ROUNDS_AT_EACH_END:]
    numbers = [summary["number"] for summary in rounds]
    tables = tournament.tables.filter(round__in=numbers, number__lte=TABLES_SHOWN)
    return [(each, [t for t in tables if t.round == each["number"]]) for each in rounds]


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
    return render(request, "trains_site/tournaments/knockout/round.html", context)


def finished(key: str) -> Tournament:
    """A knock-out that is over."""
    return get_object_or_404(Tournament, key=key, status=Status.FINISHED, format=Format.KNOCK_OUT)
