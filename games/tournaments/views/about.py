"""What Trains is, and the sample tournament."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.common.pages import Request
from games.tournaments import sample
from games.trains import roster


@require_safe
def about(request: Request) -> HttpResponse:
    strategies = {name: roster.describe(name) for name in roster.strategy_names()}
    context = {"strategies": strategies, "sample": sample.tournament()}
    return render(request, "tournaments/about.html", context)


@require_safe
def show_sample(request: Request) -> HttpResponse:
    return redirect(sample.tournament())


@require_safe
def sample_file(request: Request, name: str) -> HttpResponse:
    if name not in sample.FILES:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(sample.source(name).data, "application/json", headers=headers)
