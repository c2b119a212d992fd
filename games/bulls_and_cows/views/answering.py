"""The roles reversed: the visitor answers the guesses of SmartGuy, or of a workshop's bot."""

from collections.abc import Callable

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
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, take_turn
from games.workshop.opponents.starting import has_own_bot


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    if request.method == "POST":
        return redirect(ReversedGame.start(request.visitor))
    context = {"has_own_bot": has_own_bot(request, ReversedGame.exercise_slug)}
    return render(request, "bulls_and_cows/new_reversed.html", context)


@require_safe
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    # The page also changes when no worker has come for the bot.
    is_current = is_up_to_date(request, game.version) and not game.waits_for_bot
    return nothing_new() if is_current else show_game(request, game)


def turn(action: Callable[..., None], form_class: type[TurnForm]) -> View:
    """The view that calls a method of `ReversedGame` with the form's arguments."""

    @require_POST
    def view(request: Request, game_id: str) -> HttpResponse:
        game, form = own_game(request, game_id), form_class(request.POST)
        return take_turn(request, game, form, lambda: action(game, *form.arguments), show_game)

    return view


answer = turn(ReversedGame.answer, AnswerForm)
take_back = turn(ReversedGame.take_back, TurnForm)
reveal = turn(ReversedGame.reveal, RevealForm)
dismiss_bot = turn(ReversedGame.dismiss_bot, TurnForm)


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
        "again_url": game.bot and game.bot.start_url(request.visitor),
        "typed": request.POST.get("secret", ""),
    }
    return render_page(request, "bulls_and_cows/reversed.html", "game", context)
