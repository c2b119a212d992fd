"""A tournament's progress and its result, which anyone with the link may see."""

import json

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.pages import Request, is_up_to_date, nothing_new, render_page, wants_partial
from games.tournaments.models import Fate, Status, Tournament


@require_safe
@never_cache
def result(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    if tournament.is_under_way:
        return progress(request, tournament)
    if wants_partial(request):
        return redirect(tournament)
    if tournament.status != Status.FINISHED:
        return render(request, "tournaments/unfinished.html", {"tournament": tournament})
    context = {
        "tournament": tournament,
        "winners": tournament.standings.filter(fate=Fate.WON),
        "cheaters": tournament.standings.filter(fate=Fate.EJECTED),
    }
    return render(request, "tournaments/result.html", context)


def progress(request: Request, tournament: Tournament) -> HttpResponse:
    version = f"{tournament.status}-{tournament.round}-{tournament.tables_played}"
    if is_up_to_date(request, version):
        return nothing_new()
    context = {"tournament": tournament, "version": version}
    return render_page(request, "tournaments/progress.html", "progress", context)


@require_safe
@never_cache
def result_json(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    if tournament.status != Status.FINISHED:
        status = 202 if tournament.is_under_way else 409
        return JsonResponse({"status": tournament.status}, status=status)
    return HttpResponse(json.dumps(tournament.result()) + "\n", "application/json")
