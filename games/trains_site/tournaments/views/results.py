"""A tournament's progress, its result and its slides, which anyone with the link may see."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.jobs.models import Status
from games.common.pages import Request, is_up_to_date, nothing_new, render_page, wants_partial
from games.trains.manager import TooManyTurns
from games.trains_site.tournaments.formats import VIEWS
from games.trains_site.tournaments.league import timing
from games.trains_site.tournaments.models import Tournament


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
    return VIEWS[tournament.format].result(request, tournament)


def progress(request: Request, tournament: Tournament) -> HttpResponse:
    outlook = timing.outlook(tournament) if tournament.is_league else ""
    version = f"{tournament.progress_version}-{outlook}"
    if is_up_to_date(request, version):
        return nothing_new()
    context = {"tournament": tournament, "version": version, "outlook": outlook}
    return render_page(request, "trains_site/tournaments/progress.html", "progress", context)


@require_safe
@never_cache
def present(request: Request, key: str) -> HttpResponse:
    """For a projector. No slide holds anything of a later one."""
    tournament = get_object_or_404(Tournament, key=key)
    version = f"{tournament.status}-{tournament.needs_worker}"
    if is_up_to_date(request, version):
        return nothing_new()
    context: dict[str, object] = {"tournament": tournament, "version": version}
    if tournament.status == Status.FINISHED and not tournament.had_no_map:
        context |= {"is_ready": True, **VIEWS[tournament.format].slide(request, tournament)}
    return render_page(request, "trains_site/tournaments/present.html", "slide", context)
