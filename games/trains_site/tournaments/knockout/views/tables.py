"""One game of a tournament: its ranking, and its replay. Anyone with the link may see them."""

from collections.abc import Sequence

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.pages import Request, render_page
from games.trains.map import Connection
from games.trains_site.board.board import final_board
from games.trains_site.board.replay_page import replay_context
from games.trains_site.tournaments.knockout.scoresheet import scoresheet
from games.trains_site.tournaments.models import Table, Tournament


@require_safe
def table(request: Request, key: str, round: int, number: int) -> HttpResponse:  # noqa: A002
    tournament, table = _find(key, round, number)
    lines = scoresheet(table.played)
    scores = {line.name: line.scored for line in lines if line.scored}
    shown = scores.get(request.GET.get("player", "")) or next(iter(scores.values()), None)
    standings = tournament.standings.filter(tournament.names.among(*table.played.seats))
    strategies = {standing.name: standing.strategy for standing in standings.order_by()}
    context = {
        "tournament": tournament,
        "table": table,
        "has_next": tournament.tables.filter(round=round, number=number + 1).exists(),
        "lines": [(line, strategies.get(line.name, "")) for line in lines],
        "shown": shown,
        "path": _cities_along(shown.longest_path) if shown else [],
        "map": final_board(request, tournament.map, table.played.seats, table.played.events, shown),
    }
    return render_page(request, "trains_site/tournaments/knockout/table.html", "scores", context)


@require_safe
def replay(request: Request, key: str, round: int, number: int) -> HttpResponse:  # noqa: A002
    tournament, table = _find(key, round, number)
    context = replay_context(request, tournament.map, table.played.seats, table.played.events)
    context |= {"tournament": tournament, "table": table}
    return render(request, "trains_site/tournaments/knockout/replay.html", context)


def _find(key: str, round_number: int, number: int) -> tuple[Tournament, Table]:
    tournament = get_object_or_404(Tournament, key=key)
    return tournament, get_object_or_404(tournament.tables, round=round_number, number=number)


def _cities_along(path: Sequence[Connection]) -> list[str]:
    ends = [{connection.first, connection.second} for connection in path]
    # The path starts at the end of its first connection that the second does not touch.
    cities = [min(ends[0].difference(*ends[1:2]))] if ends else []
    for pair in ends:
        cities += pair - {cities[-1]}
    return cities
