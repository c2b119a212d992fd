"""A tournament's result and inputs, as files."""

import json

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.downloads import download, file_name, spreadsheet
from games.common.pages import Request
from games.tournaments.drafts import as_files
from games.tournaments.models import Standing, Status, Tournament
from games.tournaments.views.results import finished

JSON = "application/json"
COLUMNS = (
    *("Place", "Name", "Strategy", "Result", "Last round", "Last table", "Last score"),
    *("Fault", "Call", "Turn", "Sent", "Rule broken"),
)


@require_safe
@never_cache
def result(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    if tournament.status != Status.FINISHED:
        status = 202 if tournament.is_under_way else 409
        return JsonResponse({"status": tournament.status}, status=status)
    return HttpResponse(printed(tournament), JSON)


@require_safe
def standings(request: Request, key: str) -> HttpResponse:
    tournament = finished(key)
    rows = [COLUMNS, *map(row, tournament.standings.all())]
    return spreadsheet(file_name(tournament.title, "standings.csv"), rows)


@require_safe
def input_file(request: Request, key: str, name: str) -> HttpResponse:
    for source in as_files(get_object_or_404(Tournament, key=key).inputs):
        if source.name == name:
            return download(name, source.data, JSON)
    raise Http404


@require_safe
def test_input(request: Request, key: str, number: int) -> HttpResponse:
    sources = as_files(get_object_or_404(Tournament, key=key).inputs)
    return download(f"{number}-in.json", b"".join(source.data for source in sources), JSON)


@require_safe
def test_output(request: Request, key: str, number: int) -> HttpResponse:
    return download(f"{number}-out.json", printed(finished(key)), JSON)


def printed(tournament: Tournament) -> str:
    return json.dumps(tournament.result()) + "\n"


def row(standing: Standing) -> tuple[object, ...]:
    last = standing.last_table or (None, None)
    e = standing.ejection
    fault = (e.kind, e.call, e.turn or None, e.sent, e.rule) if e else (None,) * 5
    who = (standing.place, standing.name, standing.strategy, standing.fate)
    return (*who, *last, standing.score, *fault)
