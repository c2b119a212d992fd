"""Starting a game alone, or as two at one screen."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.bulls_and_cows.forms import AtOneScreenForm, StartForm
from games.common.limits import starts_a_game
from games.common.pages import Request


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    return _start(request, StartForm, "bulls_and_cows/start.html")


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def at_one_screen(request: Request) -> HttpResponse:
    return _start(request, AtOneScreenForm, "bulls_and_cows/at_one_screen.html")


def _start(request: Request, form_class: type[StartForm], template: str) -> HttpResponse:
    form = form_class(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(form.save(request.visitor))
    return render(request, template, {"form": form})
