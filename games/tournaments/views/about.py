"""What Trains is, and the sample tournament."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.common.downloads import download
from games.common.pages import Request
from games.tournaments import sample, strategies


@require_safe
def about(request: Request) -> HttpResponse:
    context = {"descriptions": strategies.descriptions(), "sample": sample.tournament()}
    return render(request, "tournaments/about.html", context)


@require_safe
def show_sample(request: Request) -> HttpResponse:
    return redirect(sample.tournament())


@require_safe
def sample_file(request: Request, name: str) -> HttpResponse:
    if name not in sample.FILES:
        raise Http404
    return download(name, sample.source(name).data, "application/json")
