from collections.abc import Collection

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.forms import JoinForm, TurnForm
from games.common.limits import starts_a_game
from games.common.live import presence
from games.common.pages import Request, is_up_to_date, nothing_new, render_page, take_turn
from games.common.refusal import Refusal
from games.common.visitors import remember_name, remembered_name
from games.trains_board.replay_page import replay_context
from games.trains_tables import coaching
from games.trains_tables.display import Viewpoint
from games.trains_tables.forms import (
    DEFAULT_NAME,
    DEFAULT_OPPONENTS,
    OPPONENTS,
    MoveForm,
    SeatForm,
    StartForm,
)
from games.trains_tables.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    opponents = request.GET.getlist("opponent") or DEFAULT_OPPONENTS
    initial = {"name": remembered_name(request) or DEFAULT_NAME, "opponent": opponents}
    if chosen := request.GET.get("chosen_map"):
        initial["chosen_map"] = chosen
    data = request.POST if request.method == "POST" else None
    form = StartForm(data, request.FILES or None, initial=initial, visitor=request.visitor)
    if form.is_valid():
        return remembering(redirect(form.save(request.visitor)), form.cleaned_data["name"])
    return render(request, "trains_tables/start.html", {"form": form, "opponents": OPPONENTS})


@require_safe
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    return show_game(request, get_object_or_404(Game, pk=game_id))


@require_safe
@never_cache
def state(request: Request, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    return JsonResponse(Viewpoint(game, request.visitor, who_is_at(request, game)).as_json())


@require_POST
def join(request: Request, game_id: str) -> HttpResponse:
    game, form = get_object_or_404(Game, pk=game_id), JoinForm(request.POST)
    if form.attempt(game, lambda: game.join(request.visitor, form.cleaned_data["name"])):
        who_is_at(request, game)
        return remembering(redirect(game), form.cleaned_data["name"])
    return show_game(request, game, "" if game.is_waiting else form.refusal, form)


@require_POST
def withdraw(request: Request, game_id: str) -> HttpResponse:
    game, form = get_object_or_404(Game, pk=game_id), TurnForm(request.POST)
    if request.visitor != game.host:
        raise PermissionDenied("Only the host can withdraw the invitation.")
    if not form.attempt(game, game.withdraw_invitation):
        return show_game(request, game, form.refusal)
    messages.success(request, "Your invitation is withdrawn. Its link leads to no game.")
    return redirect("trains_tables:start")


@require_POST
def move(request: Request, game_id: str) -> HttpResponse:
    (game, name), form = own_seat(request, game_id), MoveForm(request.POST)
    return take_turn(request, game, form, lambda: form.play(game, name), show_game)


@require_POST
def resign(request: Request, game_id: str) -> HttpResponse:
    game, name = own_seat(request, game_id)
    return take_turn(request, game, TurnForm(request.POST), lambda: game.resign(name), show_game)


@require_POST
def give_to_bot(request: Request, game_id: str) -> HttpResponse:
    (game, _), form = own_seat(request, game_id), SeatForm(request.POST)

    def give() -> None:
        number, view = (
            form.cleaned_data["seat"],
            Viewpoint(game, request.visitor, who_is_at(request, game)),
        )
        if number >= len(game.seats) or not view.can_replace(game.seats[number]):
            raise Refusal("Only the host can give a seat to a bot, once its player has left.")
        game.give_to_bot(number)

    return take_turn(request, game, form, give, show_game)


@require_POST
@starts_a_game
def rematch(request: Request, game_id: str) -> HttpResponse:
    (game, _), form = own_seat(request, game_id), TurnForm(request.POST)
    form.attempt(game, game.start_rematch)
    return redirect(game.rematch) if game.rematch else show_game(request, game, form.refusal)


@require_safe
@never_cache
def replay(request: Request, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    if not game.is_over:
        raise PermissionDenied("The replay shows every hand, so it opens when the game is over.")
    context = replay_context(request, game.config.map, game.position.players, game.log)
    return render(request, "trains_tables/replay.html", context | {"game": game})


def own_seat(request: Request, game_id: str) -> tuple[Game, str]:
    """The game, and this visitor's name in it."""
    game = get_object_or_404(Game, pk=game_id)
    if seat := game.seat_of(request.visitor):
        return game, seat.name
    raise PermissionDenied("You are watching this game. Only its players can change it.")


def who_is_at(request: Request, game: Game) -> Collection[str]:
    """The players who have the game open. A request counts too, for those with no socket."""
    people = {seat.visitor for seat in game.seats if seat.visitor}
    if game.is_over or (len(people) == 1 and not game.is_waiting):
        return people
    if request.visitor in people:
        presence.check_in([presence.Visit(game.pk, request.visitor)])
    return people & presence.at(game.pk)


def remembering(response: HttpResponse, name: str) -> HttpResponse:
    if name != DEFAULT_NAME:
        remember_name(response, name)
    return response


def show_game(
    request: Request, game: Game, refusal: str = "", join_form: JoinForm | None = None
) -> HttpResponse:
    present = who_is_at(request, game)
    version = f"{game.version}-" + "".join(f"{s.visitor in present:d}" for s in game.seats)
    if is_up_to_date(request, version):
        return nothing_new()
    view = Viewpoint(game, request.visitor, present)
    if view.call and "hint" in request.GET:
        view.hint = coaching.hint(game)
    has_company = sum(not seat.strategy for seat in game.seats) > 1
    context = {
        "game": game,
        "view": view,
        "board": lambda: view.board(request),  # Only a whole page calls it.
        "version": version,
        "refusal": refusal,
        "kept": request.POST.getlist("keep"),
        "place": game.pk if view.seat and has_company else "",
        "comings_and_goings": presence.topic(game.pk) if has_company else "",
        "join_form": join_form or JoinForm(initial={"name": remembered_name(request)}),
    }
    return render_page(request, "trains_tables/game.html", "game", context)
