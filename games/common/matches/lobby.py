"""The views that every match has: its page, joining, leaving, resigning and a rematch."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar, cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.common.forms import JoinForm, TurnForm
from games.common.limits import starts_a_game
from games.common.live import presence
from games.common.matches import names
from games.common.matches.models import Match
from games.common.names import shown_name
from games.common.pages import (
    Request,
    View,
    is_up_to_date,
    nothing_new,
    render_page,
    take_turn,
    wants_partial,
)
from games.common.phrases import translated
from games.common.visitors import remembered_name

M = TypeVar("M", bound=Match)


def not_found(request: Request) -> HttpResponse:
    raise Http404


class Lobby(Generic[M]):
    """A game's subclass names its model and its page. The game adds a route named "start"."""

    model: type[M]
    template: ClassVar[str]  # It has a partial named "game", and gets the match as `game`.
    guest_name: ClassVar[str] = ""  # What the invitation's form suggests.

    def context(self, request: Request, match: M) -> dict[str, Any]:
        """What else the template needs."""
        return {}

    def with_match(self, view: View, gone: View = not_found) -> View:
        """Hands the view the match for its `game_id`. A game that a room can host asks it here."""

        def found(request: Request, game_id: str) -> HttpResponse:
            match = self.model.find(game_id)
            return view(request, match) if match else gone(request)

        return found

    def get(self, view: View) -> View:
        """Makes a page of `view(request, match)`."""
        return require_safe(never_cache(self.with_match(view)))

    def post(self, view: View) -> View:
        """Makes an action of `view(request, match)`, which only the players may take."""

        def for_players(request: Request, match: M) -> HttpResponse:
            require_player(request, match)
            return view(request, match)

        return require_POST(self.with_match(for_players))

    def turn(self, action: Callable[..., None], form_class: type[TurnForm] = TurnForm) -> View:
        """The view that calls `action(match, visitor, *form.arguments)`, and shows the match."""

        def show_to_player(request: Request, match: M, refusal: str) -> HttpResponse:
            require_player(request, match)  # The seat may have been taken away meanwhile.
            return self.show(request, match, refusal)

        def view(request: Request, match: M) -> HttpResponse:
            form = form_class(request.POST)

            def act() -> None:
                action(match, request.visitor, *form.arguments)

            return take_turn(request, match, form, act, show_to_player)

        return self.post(view)

    def routes(self) -> list[URLPattern]:
        look = require_safe(self.with_match(self.look, self._gone))
        join = require_POST(self.with_match(self._join, self._back_to_gone))

        @never_cache
        def page(request: Request, game_id: str) -> HttpResponse:
            """The invitation posts here, so that a refusal leaves the browser at the game."""
            return (join if request.method == "POST" else look)(request, game_id)

        actions = {
            "join": join,
            "leave": require_POST(self.with_match(self._leave, self._to_start)),
            "withdraw": self.post(self._withdraw),
            "resign": self.turn(self.model.resign),
            "rematch": starts_a_game(self.post(self._rematch)),
        }
        return [
            path("<id:game_id>/", page, name="game"),
            *(path(f"<id:game_id>/{name}/", view, name=name) for name, view in actions.items()),
        ]

    def welcome(self, request: Request, match: M, typed: dict[str, Any]) -> HttpResponse:
        """The answer to a visitor who has started or joined a match with this form data."""
        match.check_in(request.visitor)
        return names.remember(redirect(match), typed)

    def look(self, request: Request, match: M) -> HttpResponse:
        if is_up_to_date(request, match.version):
            return nothing_new()
        current = self.current(match)
        return self.show(request, match) if current == match else self.go_on_to(request, current)

    def show(self, request: Request, match: M, refusal: str = "", **more: Any) -> HttpResponse:
        if not wants_partial(request):  # An open page checks in by itself.
            match.check_in(request.visitor)
        is_player = bool(match.numbers_of(request.visitor))
        context = {"game": match, "is_player": is_player, "refusal": refusal}
        if match.is_waiting:
            name = remembered_name(request) or translated(shown_name(self.guest_name))
            context["join_form"] = JoinForm(initial={"name": name})
        context |= self.context(request, match) | more
        return render_page(request, self.template, "game", context)

    def current(self, match: M) -> M:
        """The match that this one's address shows."""
        return match

    def go_on_to(self, request: Request, rematch: M) -> HttpResponse:
        return redirect(rematch)

    def _join(self, request: Request, match: M) -> HttpResponse:
        form = JoinForm(request.POST)
        if form.attempt(match, lambda: match.join(request.visitor, form.cleaned_data["name"])):
            return self.welcome(request, match, form.cleaned_data)
        if wants_partial(request):
            context = {"game": match, "join_form": form}
            return render(request, "common/invitation.html#join", context)
        refusal = "" if match.is_waiting else form.refusal
        return self.show(request, self.current(match), refusal, join_form=form)

    def _leave(self, request: Request, match: M) -> HttpResponse:
        form = TurnForm(request.POST)
        if match.numbers_of(request.visitor):  # The second click of a double click finds no seat.
            if not form.attempt(match, lambda: match.leave(request.visitor)):
                return _back_with_refusal(request, match, form)
            presence.check_out(presence.Visit(match.place, request.visitor))
            messages.success(request, _("You have left the table."))
        return self._to_start(request)

    def _withdraw(self, request: Request, match: M) -> HttpResponse:
        if request.visitor != match.host:
            raise PermissionDenied(_("Only the host can withdraw the invitation."))
        form = TurnForm(request.POST)
        if not form.attempt(match, match.withdraw_invitation):
            return _back_with_refusal(request, match, form)
        messages.success(request, _("Your invitation is withdrawn. Its link leads to no game."))
        return self._to_start(request)

    def _rematch(self, request: Request, match: M) -> HttpResponse:
        form, here = TurnForm(request.POST), presence.at(match.place) | {request.visitor}
        form.attempt(match, lambda: match.start_rematch(request.visitor, here))
        if match.rematch is None:
            if wants_partial(request):
                return self.show(request, match, form.refusal)
            return _back_with_refusal(request, match, form)
        match.rematch.check_in(*here)  # They need a moment to follow.
        return self.go_on_to(request, cast(M, match.rematch))

    @property
    def _start_route(self) -> str:
        return f"{self.model._meta.app_label}:start"

    def _to_start(self, request: Request) -> HttpResponse:
        return redirect(self._start_route)

    def _gone(self, request: Request) -> HttpResponse:
        return render(request, "common/gone.html", {"start_route": self._start_route}, status=404)

    def _back_to_gone(self, request: Request) -> HttpResponse:
        """The match's own page says what may have happened."""
        return redirect(request.path.removesuffix("join/"))


def require_player(request: Request, match: Match) -> None:
    if not match.numbers_of(request.visitor):
        raise PermissionDenied(_("You are watching this game. Only its players can change it."))


def _back_with_refusal(request: Request, match: Match, form: TurnForm) -> HttpResponse:
    """By a redirect, so that the browser is not left at an address that only takes a POST."""
    messages.error(request, translated(form.refusal))
    return redirect(match)
