from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from games.common.limits import RateLimit
from games.common.pages import Request
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.trains.map import Map
from games.trains_site.board.grounds import Pins
from games.trains_site.maps import editing, titles
from games.trains_site.maps.models import OwnMap
from games.trains_site.maps.starting.forms import OpenForm, TownsForm
from games.trains_site.maps.views import any_map

NEW_MAPS = RateLimit("new maps", per_visitor=60, per_address=2000)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    if request.method != "POST":
        return show_beginnings(request)
    form = TownsForm(request.POST, request.FILES)
    return begin(request, form.begin) if form.is_valid() else show_beginnings(request, form)


@require_POST
def open_file(request: Request) -> HttpResponse:
    form = OpenForm(request.POST, request.FILES)
    return begin(request, form.begin) if form.is_valid() else show_beginnings(request, form)


@require_POST
def blank(request: Request) -> HttpResponse:
    return begin(request, lambda: (titles.UNTITLED, editing.BLANK, ()))


@require_POST
def copy(request: Request, map_key: str) -> HttpResponse:
    original = any_map(map_key)
    title = titles.copy_of(original.title)
    return begin(request, lambda: (title, original.map, original.pins))


def begin(request: Request, make: Callable[[], tuple[str, Map, Pins]]) -> HttpResponse:
    """`make` gives the title, the map and its pins. A refusal keeps the pasted towns."""
    if NEW_MAPS.is_reached(request):
        status, reason = 429, gettext("That is too many new maps at once. Try again in 10 minutes.")
    else:
        NEW_MAPS.record(request)
        try:
            return redirect(OwnMap.start(request.visitor, *make()))
        except Refusal as refusal:
            status, reason = 200, str(refusal)
    messages.error(request, translated(reason))
    response = show_beginnings(request, TownsForm(initial={"towns": request.POST.get("towns")}))
    response.status_code = status
    return response


def show_beginnings(request: Request, form: TownsForm | OpenForm | None = None) -> HttpResponse:
    context = {
        "towns_form": form if isinstance(form, TownsForm) else TownsForm(),
        "open_form": form if isinstance(form, OpenForm) else OpenForm(),
    }
    return render(request, "trains_site/maps/new.html", context)
