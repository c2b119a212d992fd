from django.contrib.auth.models import User
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bulls_and_cows import home as bulls_and_cows
from games.classrooms.models import Room
from games.common.pages import Request
from games.common.visitors import is_first_visit
from games.tic_tac_toe import home as tic_tac_toe
from games.trains_site.play import home as trains


@require_safe
@never_cache
def home(request: Request) -> HttpResponse:
    rooms = Room.objects.filter(students__visitor=request.visitor).order_by("created")
    context = {
        "bulls_and_cows": bulls_and_cows.summary(request),
        "room": None if is_first_visit(request) else rooms.last(),
        "tic_tac_toe": tic_tac_toe.summary(request),
        "trains": trains.summary(request),
    }
    return render(request, "home.html", context)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        # A real table, because SQLite answers `SELECT 1` without reading its file.
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")
