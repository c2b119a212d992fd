from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.common.pages import Request, nothing_new
from games.trains_site.board import drawings
from games.trains_site.board.models import Drawing


@require_safe
@never_cache
def await_drawing(request: Request, key: str) -> HttpResponse:
    """The live part of a page whose map is being drawn."""
    drawing = Drawing.objects.filter(key=key).first()
    if drawing and not drawing.is_ready:
        return nothing_new()
    if drawing and request.GET.get("kind") == "picture":
        return HttpResponse(drawings.stored(drawing, "picture"))
    return HttpResponseClientRefresh()  # Only the page knows the game that is on its board.
