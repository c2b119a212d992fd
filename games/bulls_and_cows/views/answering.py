"""The roles reversed: the visitor answers SmartGuy's guesses."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.bulls_and_cows.forms import POSSIBLE_ANSWERS, AnswerForm, RevealForm
from games.bulls_and_cows.models import ReversedGame
from games.bulls_and_cows.smart_guy import remaining_secrets
from games.bulls_and_cows.views.playing import SOMEONE_ELSES
from games.common.forms import TurnForm
from games.common.limits import starts_a_game
from games.common.pages import Request, is_up_to_date, nothing_new, render_page, take_turn


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    if request.method == "POST":
        return redirect(ReversedGame.start(request.visitor))
    return render(request, "bulls_and_cows/new_reversed.html")


@require_safe
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    return nothing_new() if is_up_to_date(request, game.version) else show_game(request, game)


@require_POST
def answer(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    form = AnswerForm(request.POST)
    return take_turn(
        request, game, form, lambda: game.answer(form.cleaned_data["answer"]), show_game
    )


@require_POST
def take_back(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    return take_turn(request, game, TurnForm(request.POST), game.take_back, show_game)


@require_POST
def reveal(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    form = RevealForm(request.POST)
    return take_turn(
        request, game, form, lambda: game.reveal(form.cleaned_data["secret"]), show_game
    )


def own_game(request: Request, game_id: str) -> ReversedGame:
    game = get_object_or_404(ReversedGame, pk=game_id)
    if game.visitor != request.visitor:
        raise PermissionDenied(SOMEONE_ELSES)
    return game


def show_game(request: Request, game: ReversedGame, refusal: str = "") -> HttpResponse:
    context = {
        "game": game,
        "answers": POSSIBLE_ANSWERS,
        "secrets_left": len(remaining_secrets(game.history)),
        "wrong_numbers": [clash.number for clash in game.wrong_answers],
        "refusal": refusal,
        "typed": request.POST.get("secret", ""),
    }
    return render_page(request, "bulls_and_cows/reversed.html", "game", context)
