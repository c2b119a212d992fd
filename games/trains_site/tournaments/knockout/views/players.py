"""The full standings, and one player's games."""

from functools import reduce
from operator import or_

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.pages import Request, render_page
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.knockout.forms import PlayerForm, SearchForm
from games.trains_site.tournaments.knockout.views.results import finished

STANDINGS_PER_PAGE = 50
GAMES_PER_PAGE = 12


@require_safe
def standings(request: Request, key: str) -> HttpResponse:
    tournament = finished(key)
    form = SearchForm(request.GET)
    found = Paginator(form.search(tournament), STANDINGS_PER_PAGE)
    page = found.get_page(request.GET.get("page"))
    context = {"tournament": tournament, "form": form, "page": page}
    return render_page(
        request, "trains_site/tournaments/knockout/standings.html", "standings", context
    )


@require_safe
def player(request: Request, key: str) -> HttpResponse:
    tournament = finished(key)
    form = PlayerForm(request.GET)
    if not form.is_valid():
        raise Http404
    standing = get_object_or_404(
        tournament.standings, tournament.names.among(form.cleaned_data["name"])
    )
    seats = Paginator(list(enumerate(standing.tables, start=1)), GAMES_PER_PAGE)
    page = seats.get_page(request.GET.get("page"))
    places = (Q(tournament=tournament, round=round_, number=number) for round_, number in page)
    context = {
        "tournament": tournament,
        "standing": standing,
        "description": strategies.descriptions().get(standing.strategy, ""),
        "tables": tournament.tables.filter(reduce(or_, places, Q(pk=None))),
        "page": page,
    }
    return render(request, "trains_site/tournaments/knockout/player.html", context)
