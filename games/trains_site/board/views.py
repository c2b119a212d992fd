from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.common.jobs.models import Status
from games.common.pages import Request, is_up_to_date, nothing_new
from games.trains.drawing.words import translate_drawing
from games.trains.storage import stored_inputs
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing


@require_safe
@never_cache
def await_drawing(request: Request, key: str) -> HttpResponse:
    """The live part of a page whose map is being drawn."""
    drawing = Drawing.objects.filter(key=key).first()
    kind = request.GET.get("kind", "")
    if drawing and drawing.status != Status.FINISHED:
        if is_up_to_date(request, drawing.progress_version):
            return nothing_new()
        drawing.discard_if_failed()
        context = {"drawing": drawing, "kind": kind}
        return render(request, "trains_site/board/awaited_map.html", context)
    if drawing and kind == "picture":
        game_map = stored_inputs.map_from_bytes(bytes(drawing.map_data))
        return HttpResponse(translate_drawing(drawings.stored(drawing, "picture"), game_map))
    return HttpResponseClientRefresh()  # Only the page knows the game that is on its board.
