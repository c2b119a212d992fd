"""Starting a game alone, or as two at one screen."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.bulls_and_cows.forms import AtOneScreenForm, StartForm
from games.common.limits import starts_a_game
from games.common.pages import Request


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request, at_one_screen: bool = False) -> HttpResponse:
    form_class, page = (AtOneScreenForm, "at_one_screen") if at_one_screen else (StartForm, "start")
    form = form_class(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(form.save(request.visitor))
    return render(request, f"bulls_and_cows/{page}.html", {"form": form})
