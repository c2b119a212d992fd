"""A game's lesson plan is one page, which extends `classrooms/lesson_plan.html`."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe


def route(topic: str, template: str) -> URLPattern:
    """If the topic is an exercise's slug, the workshop and its assignments link to the plan."""
    return path(f"lessons/{topic}/", _show, {"template": template}, name=f"{topic}_lesson")


@require_safe
def _show(request: HttpRequest, template: str) -> HttpResponse:
    """`?back=` is the room or the assignment that the teacher came from."""
    back = request.GET.get("back", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return render(request, template, {"back": back if is_ours else ""})
