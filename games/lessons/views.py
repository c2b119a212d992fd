from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe


@require_safe
def plan(request: HttpRequest, topic: str) -> HttpResponse:
    """`?back=` is the room that the teacher came from."""
    back = request.GET.get("back", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return render(request, f"lessons/{topic}.html", {"back": back if is_ours else ""})
