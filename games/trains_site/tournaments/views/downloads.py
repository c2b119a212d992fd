"""A tournament's result and inputs, as files."""

import json

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.downloads import download
from games.common.jobs.models import Status
from games.common.pages import Request
from games.common.phrases import phrase
from games.trains_site.tournaments.access import may_download
from games.trains_site.tournaments.formats import VIEWS
from games.trains_site.tournaments.input_files import as_files
from games.trains_site.tournaments.knockout.views.downloads import export
from games.trains_site.tournaments.models import Export, Format, Tournament

JSON = "application/json"


@require_safe
@never_cache
def result(request: Request, key: str) -> HttpResponse:
    tournament = downloadable(request, key)
    if tournament.status != Status.FINISHED:
        status = 202 if tournament.is_under_way else 409
        return JsonResponse({"status": tournament.status}, status=status)
    return HttpResponse(printed(tournament), JSON)


@require_safe
@never_cache
def standings(request: Request, key: str) -> HttpResponse:
    tournament = downloadable(request, key, status=Status.FINISHED)
    return VIEWS[tournament.format].standings_file(request, tournament)


@require_safe
@never_cache
def record(request: Request, key: str) -> HttpResponse:
    tournament = downloadable(request, key, status=Status.FINISHED, format=Format.KNOCK_OUT)
    return export(request, tournament, Export.Kind.RECORD)


@require_safe
def input_file(request: Request, key: str, name: str) -> HttpResponse:
    for source in as_files(downloadable(request, key).inputs):
        if source.name == name:
            return download(name, source.data, JSON)
    raise Http404


@require_safe
def test_input(request: Request, key: str, number: int) -> HttpResponse:
    sources = as_files(downloadable(request, key).inputs)
    return download(f"{number}-in.json", b"".join(source.data for source in sources), JSON)


@require_safe
def test_output(request: Request, key: str, number: int) -> HttpResponse:
    tournament = downloadable(request, key, status=Status.FINISHED, format=Format.KNOCK_OUT)
    return download(f"{number}-out.json", printed(tournament), JSON)


def downloadable(request: Request, key: str, **conditions: object) -> Tournament:
    tournament = get_object_or_404(Tournament, key=key, **conditions)
    if not may_download(request.user, tournament):
        raise PermissionDenied(phrase("Only the room’s teacher may download a round’s files."))
    return tournament


def printed(tournament: Tournament) -> str:
    return json.dumps(tournament.result()) + "\n"
