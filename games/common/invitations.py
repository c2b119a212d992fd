"""What the games that invite a friend by link answer alike."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.common.forms import JoinForm, TurnForm
from games.common.models import Versioned
from games.common.pages import Request


def gone(request: Request, start_route: str) -> HttpResponse:
    return render(request, "common/gone.html", {"start_route": start_route}, status=404)


def refused_join_form(request: Request, game: Versioned, form: JoinForm) -> HttpResponse:
    """For HTMX, which replaces only the form."""
    return render(request, "common/invitation.html#join", {"game": game, "join_form": form})


def back_with_refusal(request: Request, url: str, form: TurnForm) -> HttpResponse:
    """By a redirect, so that the browser is not left at an address that only takes a POST."""
    messages.error(request, form.refusal)
    return redirect(url)
