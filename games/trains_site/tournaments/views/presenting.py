"""A tournament for a projector. No slide holds anything of a later one."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.jobs.models import Status
from games.common.pages import Request, is_up_to_date, nothing_new, render_page
from games.trains_site.tournaments.formats import VIEWS
from games.trains_site.tournaments.models import Tournament


@require_safe
@never_cache
def present(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    version = f"{tournament.status}-{tournament.needs_worker}"
    if is_up_to_date(request, version):
        return nothing_new()
    context: dict[str, Any] = {"tournament": tournament, "version": version}
    if tournament.status == Status.FINISHED and not tournament.had_no_map:
        context |= VIEWS[tournament.format].slide(request, tournament)
    return render_page(request, "trains_site/tournaments/present.html", "slide", context)
