from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.bulls_and_cows.forms import GuessForm, StartForm
from games.bulls_and_cows.models import Game
from games.bulls_and_cows.smart_guy import SmartGuy
from games.common.forms import TurnForm
from games.common.pages import Request, render_page


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: Request) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(form.save(request.visitor))
    return render(request, "bulls_and_cows/start.html", {"form": form})


@require_safe
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    return show_game(request, own_game(request, game_id))


@require_POST
def guess(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    form = GuessForm(request.POST)
    return take_turn(request, game, form, lambda: game.guess(form.cleaned_data["guess"]))


@require_POST
def ask_for_help(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    return take_turn(request, game, TurnForm(request.POST), game.ask_for_help)


@require_POST
def give_up(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    return take_turn(request, game, TurnForm(request.POST), game.give_up)


@require_safe
def record(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    played = game.replay()
    return JsonResponse(
        {
            "guesses": [[turn.guess, str(turn.answer)] for turn in played.history],
            "won": played.won,
            "gave_up": played.gave_up,
            "secret": game.shown_secret,
            "version": game.version,
        }
    )


def own_game(request: Request, game_id: str) -> Game:
    game = get_object_or_404(Game.objects.select_related("puzzle"), pk=game_id)
    if game.visitor != request.visitor:
        raise PermissionDenied("This game is someone else’s. You can start one of your own.")
    return game


def take_turn(
    request: Request, game: Game, form: TurnForm, action: Callable[[], None]
) -> HttpResponse:
    if form.attempt(game, action) and not request.htmx:
        return redirect(game)
    return show_game(request, game, form.refusal)


def show_game(request: Request, game: Game, refusal: str = "") -> HttpResponse:
    played = game.replay()
    context = {
        "game": game,
        "history": played.history,
        "won": played.won,
        "suggestion": played.ask_for_help(SmartGuy()) if game.wants_help else None,
        "refusal": refusal,
        "typed": request.POST.get("guess", "") if refusal or game.wants_help else "",
    }
    return render_page(request, "bulls_and_cows/game.html", "game", context)
