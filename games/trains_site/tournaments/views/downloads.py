"""A tournament's result and inputs, as files."""

import json

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.downloads import download, file_name, spreadsheet
from games.common.pages import Request, render_page, wants_partial
from games.trains import league
from games.trains.storage import SUFFIX
from games.trains_site.tournaments.access import may_download
from games.trains_site.tournaments.knockout import exports
from games.trains_site.tournaments.models import Export, Status, Tournament
from games.trains_site.tournaments.upload.drafts import as_files

JSON = "application/json"
GZIP = "application/gzip"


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
    if tournament.deals:
        rows = league.csv_rows(entrant.standing for entrant in tournament.entrants.all())
        return spreadsheet(file_name(tournament.title, "standings.csv"), rows)
    return export(request, tournament, Export.Kind.STANDINGS, ".csv", "text/csv; charset=utf-8")


@require_safe
@never_cache
def record(request: Request, key: str) -> HttpResponse:
    tournament = downloadable(request, key, status=Status.FINISHED, deals=None)
    response = export(request, tournament, Export.Kind.RECORD, SUFFIX, GZIP)
    if response["Content-Type"] == GZIP:
        response["Content-Encoding"] = "identity"  # Or the middleware would pack it once more.
    return response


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
    tournament = downloadable(request, key, status=Status.FINISHED, deals=None)
    return download(f"{number}-out.json", printed(tournament), JSON)


def downloadable(request: Request, key: str, **conditions: object) -> Tournament:
    tournament = get_object_or_404(Tournament, key=key, **conditions)
    if not may_download(request.user, tournament):
        raise PermissionDenied("Only the room’s teacher may download a round’s files.")
    return tournament


def printed(tournament: Tournament) -> str:
    return json.dumps(tournament.result()) + "\n"


def export(
    request: Request, tournament: Tournament, kind: Export.Kind, suffix: str, content_type: str
) -> HttpResponse:
    """The file, or a page that waits for it and then offers it."""
    content = exports.content(tournament, kind)
    if isinstance(content, bytes) and not wants_partial(request):
        return download(file_name(tournament.title, kind + suffix), content, content_type)
    awaited = content if isinstance(content, Export) else None
    context = {"tournament": tournament, "kind": kind, "export": awaited}
    response = render_page(
        request, "trains_site/tournaments/knockout/awaited_export.html", "export", context
    )
    response.status_code = 202 if awaited else 200
    return response
