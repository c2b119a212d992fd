"""The admins' page, where a tournament is put together and started."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.common.access import admin_required
from games.common.pages import Request
from games.tournaments import jobs
from games.tournaments.forms import UploadForm
from games.tournaments.models import Tournament

RUNS_PER_PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def new(request: Request) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        tournament = form.save()
        jobs.enqueue(tournament)
        return redirect(tournament)
    runs = Paginator(Tournament.objects.all(), RUNS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/new.html", {"form": form, "runs": runs})
