"""Every game, challenge and map of a visitor, in pages."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bulls_and_cows import history as bulls_and_cows
from games.classrooms.models import Student
from games.common.history import Cursor, Source, newest
from games.common.pages import Request
from games.tic_tac_toe import history as tic_tac_toe
from games.trains_site.maps import history as maps
from games.trains_site.play import history as trains

PAGE_SIZE = 20


@require_safe
@never_cache
def show(request: Request) -> HttpResponse:
    try:
        before = Cursor.parse(request.GET["before"]) if "before" in request.GET else None
    except ValueError:
        return redirect("visitors:history")
    sources = [*_games(request.visitor), *maps.sources(request.visitor)]
    entries = newest(sources, PAGE_SIZE + 1, before)
    older = Cursor.at(entries[PAGE_SIZE - 1].row) if len(entries) > PAGE_SIZE else None
    context = {"entries": entries[:PAGE_SIZE], "before": before, "older": older}
    return render(request, "visitors/history.html", context)


def totals(visitor: str) -> dict[str, Any]:
    """What a visitor has, for `visitors/totals.html`."""
    return {
        "games": sum(source.rows.count() for source in _games(visitor)),
        "maps": sum(source.rows.count() for source in maps.sources(visitor)),
        "rooms": Student.objects.filter(visitor=visitor).count(),
    }


def _games(visitor: str) -> list[Source]:
    return [
        *bulls_and_cows.sources(visitor),
        *tic_tac_toe.sources(visitor),
        *trains.sources(visitor),
    ]
