from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.downloads import download, file_name
from games.common.pages import Request, take_turn
from games.common.phrases import phrase, translated
from games.common.text import isolated
from games.common.visitors import remembered_name
from games.trains.drawing import words
from games.trains.input import limits
from games.trains.input.limits import LENGTHS
from games.trains.input.writing import map_to_text
from games.trains.map import COLOURS
from games.trains_site.maps import choices, display
from games.trains_site.maps.advice import advise, table_sizes
from games.trains_site.maps.forms import EditForm
from games.trains_site.maps.gallery import GALLERY, GalleryMap
from games.trains_site.maps.models import OwnMap
from games.trains_site.maps.titles import TITLE_LENGTH


@require_safe
@never_cache
def index(request: Request) -> HttpResponse:
    gallery = [(each, table_sizes(advise(each.map).players)) for each in GALLERY.values()]
    own = OwnMap.objects.filter(owner=request.visitor).only("title", "changed").order_by("-changed")
    return render(request, "trains_site/maps/index.html", {"gallery": gallery, "own_maps": own})


@require_safe
@never_cache
def show(request: Request, map_key: str) -> HttpResponse:
    shown = any_map(map_key)
    if isinstance(shown, OwnMap) and shown.owner == request.visitor:
        if is_from_script(request):
            return JsonResponse(display.editor_state(shown))
        return show_editor(request, shown)
    game_map = shown.map
    context = {
        "shown": shown,
        "game_map": game_map,
        "board": display.picture(game_map, shown.pins),
        "trial": display.trial(game_map),
        "player": remembered_name(request),
    }
    return render(request, "trains_site/maps/map.html", context)


@require_safe
@never_cache
def map_json(request: Request, map_key: str) -> HttpResponse:
    shown = any_map(map_key)
    text = map_to_text(shown.hand_out())
    return download(file_name(shown.title, "map.json"), text, "application/json")


@require_POST
def edit(request: Request, map_key: str) -> HttpResponse:
    own, form = own_map(request, map_key), EditForm(request.POST)
    if not is_from_script(request):
        return take_turn(request, own, form, lambda: form.apply(own), show_editor)
    form.attempt(own, lambda: form.apply(own))
    outcome = {"refusal": translated(form.refusal), "isStale": form.is_stale}
    return JsonResponse(display.editor_state(own) | outcome)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: Request, map_key: str) -> HttpResponse:
    own = own_map(request, map_key)
    if request.method != "POST":
        return render(request, "trains_site/maps/delete.html", {"shown": own})
    own.delete()
    deleted = phrase("“%(title)s” is deleted.", title=isolated(own.title))
    messages.success(request, translated(deleted))
    return redirect("maps:index")


def is_from_script(request: Request) -> bool:
    return request.headers.get("Accept") == "application/json"


def any_map(key: str) -> GalleryMap | OwnMap:
    try:
        return choices.look_up(key)
    except LookupError:
        raise Http404 from None


def own_map(request: Request, key: str) -> OwnMap:
    found = any_map(key)
    if isinstance(found, OwnMap) and found.owner == request.visitor:
        return found
    raise PermissionDenied(
        phrase("Only its maker can change this map. You can make your own copy.")
    )


def _tracks() -> dict[str, dict[int, str]]:
    """What the script says of a connection, by its colour and length."""
    return {c: {n: translated(words.track(c, n)) for n in LENGTHS} for c in COLOURS}


def show_editor(request: Request, own: OwnMap, refusal: str = "") -> HttpResponse:
    state = display.editor_state(own)
    context = {
        "shown": own,
        "game": own,  # For the form's version.
        "cities": sorted(city.name for city in state["data"]["map"]["cities"]),
        "colours": COLOURS,
        "tracks": _tracks(),
        "lengths": [*map(str, LENGTHS)],
        "longest": {"title": TITLE_LENGTH, "name": limits.MAX_NAME_LENGTH},
        "player": remembered_name(request),
        "refusal": refusal,
        "typed": request.POST,
    }
    return render(request, "trains_site/maps/editor.html", state | context)
