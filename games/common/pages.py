"""How a view answers a browser, with HTMX or without."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect, reswap
from django_htmx.middleware import HtmxDetails

from games.common.forms import TurnForm
from games.common.models import Versioned


class Request(HttpRequest):
    """A request as the middleware hands it to a view."""

    htmx: HtmxDetails
    visitor: str


View = Callable[..., HttpResponse]
Game = TypeVar("Game", bound=Versioned)


def wants_partial(request: Request) -> bool:
    return bool(request.htmx) and not request.htmx.history_restore_request


def render_page(
    request: Request, template: str, partial: str, context: Mapping[str, Any]
) -> HttpResponse:
    """The whole page, or for HTMX the partial of it that changes."""
    return render(request, f"{template}#{partial}" if wants_partial(request) else template, context)


def take_turn(
    request: Request,
    game: Game,
    form: TurnForm,
    action: Callable[[], None],
    show: Callable[[Request, Game, str], HttpResponse],
) -> HttpResponse:
    """Shows the game after the action, with any refusal. Without HTMX, success redirects."""
    if form.attempt(game, action) and not request.htmx:
        return HttpResponseRedirect(game.get_absolute_url())  # type: ignore[attr-defined]
    return show(request, game, form.refusal)


def is_up_to_date(request: Request, version: object) -> bool:
    """Whether a live part is asking that shows `version` already."""
    return wants_partial(request) and request.GET.get("version") == str(version)


def nothing_new() -> HttpResponse:
    return reswap(HttpResponse(), "none")


def whole_page_middleware(get_response: View) -> View:
    """Keeps pages and partials apart: in caches, and when a partial's view redirects."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponseRedirect):
            if _leads_to_sign_in(response) and "edit_id" in request.POST:
                # Leaving the page would lose the edit. Its sender waits for a new sign-in.
                response = HttpResponse("Sign in again.", "text/plain", status=401)
            elif wants_partial(request):
                response = _redirect_whole_page(request, response)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def _leads_to_sign_in(response: HttpResponseRedirect) -> bool:
    return response.url.startswith(resolve_url(settings.LOGIN_URL))


def _redirect_whole_page(request: Request, original: HttpResponseRedirect) -> HttpResponse:
    url = original.url
    if _leads_to_sign_in(original):
        url = redirect_to_login(request.htmx.current_url_abs_path or "/").url
    response = HttpResponseClientRedirect(url)
    response.cookies = original.cookies
    return response
