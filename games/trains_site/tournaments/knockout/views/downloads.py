"""The files of a knock-out that a worker may have to write first."""

from django.http import HttpResponse

from games.common.downloads import download, file_name
from games.common.pages import Request, render_page, wants_partial
from games.trains.storage import SUFFIX
from games.trains_site.tournaments.knockout import exports
from games.trains_site.tournaments.models import Export, Tournament

TYPES = {
    Export.Kind.STANDINGS: (".csv", "text/csv; charset=utf-8"),
    Export.Kind.RECORD: (SUFFIX, "application/gzip"),
}


def export(request: Request, tournament: Tournament, kind: Export.Kind) -> HttpResponse:
    """The file, or a page that waits for it and then offers it."""
    content = exports.content(tournament, kind)
    if isinstance(content, bytes) and not wants_partial(request):
        suffix, content_type = TYPES[kind]
        return download(file_name(tournament.title, kind + suffix), content, content_type)
    awaited = content if isinstance(content, Export) else None
    context = {"tournament": tournament, "kind": kind, "export": awaited}
    response = render_page(
        request, "trains_site/tournaments/knockout/awaited_export.html", "export", context
    )
    if awaited:
        response.status_code = 202 if awaited.is_under_way or wants_partial(request) else 409
    return response
