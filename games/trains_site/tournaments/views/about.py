"""What Trains is, the sample tournament, and for teachers the tournaments to present."""

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.common.downloads import download
from games.common.jobs.models import UNDER_WAY, Status
from games.common.pages import Request
from games.trains_site.tournaments import sample, strategies
from games.trains_site.tournaments.models import Tournament

TOURNAMENTS_PER_PAGE = 10


@require_safe
def about(request: Request) -> HttpResponse:
    statuses = [Status.FINISHED, *UNDER_WAY]
    runs = Tournament.objects.listed().filter(is_sample=False, status__in=statuses)
    listed = runs if request.user.is_authenticated else runs.none()
    context = {
        "descriptions": strategies.descriptions(),
        "sample": sample.tournament(),
        "page": Paginator(listed, TOURNAMENTS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "trains_site/tournaments/about.html", context)


@require_safe
def show_sample(request: Request) -> HttpResponse:
    return redirect(sample.tournament())


@require_safe
def sample_file(request: Request, name: str) -> HttpResponse:
    if name not in sample.FILES:
        raise Http404
    return download(name, sample.source(name).data, "application/json")
