from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import TooManyFilesSent
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.classrooms.models import Room
from games.common import registry
from games.common.history import Entry, newest
from games.common.pages import Request
from games.common.visitors import is_first_visit

MAX_OPEN_GAMES = 4  # on a card


@require_safe
@never_cache
def home(request: Request) -> HttpResponse:
    rooms = Room.objects.filter(students__visitor=request.visitor).order_by("created")
    cards = [
        (offer.card.template, offer.card.context(request), _open_games(request, offer))
        for offer in registry.offers()
        if offer.card
    ]
    room = None if is_first_visit(request) else rooms.last()
    return render(request, "home.html", {"cards": cards, "room": room})


def _open_games(request: Request, offer: registry.Offer) -> list[Entry]:
    if is_first_visit(request) or not offer.visitor_data:
        return []
    return newest(offer.visitor_data.history(request.visitor, only_open=True), MAX_OPEN_GAMES)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        # A real table, because SQLite answers `SELECT 1` without reading its file.
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Rendered without the request, whose form cannot be read."""
    page = "too_many_files.html" if isinstance(exception, TooManyFilesSent) else "400.html"
    limit = settings.DATA_UPLOAD_MAX_NUMBER_FILES
    return HttpResponse(render_to_string(page, {"limit": limit}), status=400)
