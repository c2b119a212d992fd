from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import replace_url

from games.classrooms.hosting import asks_room
from games.common import invitations
from games.common.forms import JoinForm, TurnForm
from games.common.limits import starts_a_game
from games.common.live import presence
from games.common.pages import (
    Request,
    is_up_to_date,
    nothing_new,
    render_page,
    take_turn,
    wants_partial,
)
from games.common.visitors import remembered_name
from games.tic_tac_toe import display, explorer, names
from games.tic_tac_toe.forms import MoveForm, StartForm
from games.tic_tac_toe.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    initial = names.filled_in(request) | {"opponent": request.GET.get("opponent", "here")}
    form = StartForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        game = form.save(request.visitor)
        check_in(request, game)
        return names.remember(redirect(game), form.cleaned_data)
    return render(request, "tic_tac_toe/start.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    """The invitation's form posts here, so that a refusal leaves the browser at the game."""
    if request.method == "POST":
        return join(request, game_id)
    return look_at(request, game_id)


@asks_room(Game.find, gone=lambda request: invitations.gone(request, "tic_tac_toe:start"))
def look_at(request: Request, game: Game) -> HttpResponse:
    if is_up_to_date(request, game.version):
        return nothing_new()
    if game.rematch_id:
        return go_on_to(request, game.latest_in_series())
    return show_game(request, game)


@require_safe
@never_cache
@asks_room(Game.find)
def show_opponent(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    opponent = display.opponent(game, request.visitor)
    if is_up_to_date(request, opponent.state):
        return nothing_new()
    return render(request, "tic_tac_toe/opponent.html", {"game": game, "opponent": opponent})


@require_POST
def join(request: Request, game_id: str) -> HttpResponse:
    game = Game.find(game_id)
    if game is None:
        return redirect("tic_tac_toe:game", game_id)  # That page says what may have happened.
    form = JoinForm(request.POST)
    if form.attempt(game, lambda: game.join(request.visitor, form.cleaned_data["name"])):
        check_in(request, game)
        return names.remember(redirect(game), form.cleaned_data)
    if wants_partial(request):
        return invitations.refused_join_form(request, game, form)
    if game.is_waiting:
        return show_game(request, game, join_form=form)
    return show_game(request, game.latest_in_series(), form.refusal)


@require_POST
@asks_room(Game.find)
def withdraw(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    form = TurnForm(request.POST)
    if not form.attempt(game, game.withdraw_invitation):
        return invitations.back_with_refusal(request, game.get_absolute_url(), form)
    messages.success(request, "Your invitation is withdrawn. Its link leads to no game.")
    return redirect("tic_tac_toe:start")


@require_POST
@asks_room(Game.find)
def move(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    form = MoveForm(request.POST)
    return take_turn(
        request,
        game,
        form,
        lambda: game.move(request.visitor, form.cleaned_data["cell"]),
        show_to_player,
    )


@require_POST
@asks_room(Game.find)
def undo(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    return take_turn(request, game, TurnForm(request.POST), game.undo, show_to_player)


@require_POST
@asks_room(Game.find)
def toggle_values(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    return take_turn(request, game, TurnForm(request.POST), game.toggle_values, show_to_player)


@require_POST
@asks_room(Game.find)
def resign(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    return take_turn(
        request, game, TurnForm(request.POST), lambda: game.resign(request.visitor), show_to_player
    )


@require_POST
@starts_a_game
@asks_room(Game.find)
def rematch(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    form = TurnForm(request.POST)
    check_in(request, game)
    form.attempt(game, lambda: game.start_rematch(presence.at(game.place)))
    if game.rematch is None:
        return show_game(request, game, form.refusal)
    return go_on_to(request, game.rematch)


@require_safe
@never_cache
@asks_room(Game.find)
def show_review(request: Request, game: Game) -> HttpResponse:
    if game.rematch_id and not game.moves:
        return show_game(request, game)  # Nothing to review, and its own address has moved on.
    if not (game.result and game.moves):
        return redirect(game)
    context = display.review_context(request, game)
    return render_page(request, "tic_tac_toe/review.html", "review", context)


@require_safe
@never_cache
@asks_room(Game.find)
def await_rematch(request: Request, game: Game) -> HttpResponse:
    """The live part of a review, so that its reader learns of a friend who is waiting."""
    if is_up_to_date(request, game.version):
        return nothing_new()
    return render(request, "tic_tac_toe/review.html#rematch", {"game": game})


@require_safe
@never_cache
@asks_room(Game.find)
def record(request: Request, game: Game) -> HttpResponse:
    return JsonResponse(
        {
            "moves": game.moves,
            "outcome": game.result or None,
            "concession": game.concession or None,
            "players": {"X": game.x_name or None, "O": game.o_name or None},
            "level": game.level or None,
            "rematch": game.rematch_id,
            "version": game.version,
        }
    )


@require_safe
def explore(request: Request) -> HttpResponse:
    board, refusal = explorer.read_moves(request.GET.get("moves", ""))
    step, played = request.GET.get("step", ""), request.GET.get("played", "")
    context = explorer.page_context(board, step, played) | {"refusal": refusal}
    response = render_page(request, "tic_tac_toe/explorer.html", "explorer", context)
    response.status_code = 400 if refusal else 200
    return response


def require_player(request: Request, game: Game) -> None:
    if not game.marks_of(request.visitor):
        raise PermissionDenied("You are watching this game. Only its players can change it.")


def check_in(request: Request, game: Game) -> None:
    if game.is_with_a_friend and game.marks_of(request.visitor):
        presence.check_in([presence.Visit(game.place, request.visitor)])


def go_on_to(request: Request, rematch: Game) -> HttpResponse:
    """An open page stays, and only its game and its address are replaced.

    An invitation lies outside the game, so it takes a whole page.
    """
    if rematch.is_waiting or not wants_partial(request):
        return redirect(rematch)
    context = display.page_context(request, rematch, is_new=True)
    response = render(request, "tic_tac_toe/game.html#game", context)
    return replace_url(response, rematch.get_absolute_url())


def show_to_player(request: Request, game: Game, refusal: str) -> HttpResponse:
    require_player(request, game)  # The seat may have been taken away meanwhile.
    return show_game(request, game, refusal)


def show_game(
    request: Request, game: Game, refusal: str = "", join_form: JoinForm | None = None
) -> HttpResponse:
    if not wants_partial(request):  # An open page checks in by itself.
        check_in(request, game)
    context = display.page_context(request, game) | {"refusal": refusal}
    if game.is_waiting:
        name = remembered_name(request) or names.SECOND
        context["join_form"] = join_form or JoinForm(initial={"name": name})
    return render_page(request, "tic_tac_toe/game.html", "game", context)
