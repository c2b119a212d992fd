"""One game, as its player and the puzzle's setter see it."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.urls import reverse
from django.utils.text import Truncator
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bulls_and_cows.daily import Statistics
from games.bulls_and_cows.forms import GuessForm
from games.bulls_and_cows.models import Game
from games.bulls_and_cows.smart_guy import SmartGuy
from games.classrooms.hosting import asks_room
from games.common.forms import TurnForm
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, take_turn
from games.common.phrases import joined, phrase, translated
from games.common.sharing import shared_url

MAX_QUOTED = 10  # characters of a refused guess
SOMEONE_ELSES = phrase("This game is someone else’s. You can start one of your own.")


def page(view: View) -> View:
    """Makes a page of `view(request, game)`, for the player and the puzzle's setter."""

    @require_safe
    @never_cache
    @asks_room(Game.find)
    def checked(request: Request, game: Game) -> HttpResponse:
        if request.visitor not in {game.visitor, game.puzzle.setter}:
            raise PermissionDenied(SOMEONE_ELSES)
        return view(request, game)

    return checked


def turn(action: Callable[..., None], form_class: type[TurnForm], answer: View) -> View:
    """The view that calls a method of `Game` with the form's arguments, for the player."""

    @require_POST
    @asks_room(Game.find)
    def view(request: Request, game: Game) -> HttpResponse:
        if request.visitor != game.visitor:
            raise PermissionDenied(SOMEONE_ELSES)
        form = form_class(request.POST)
        return take_turn(request, game, form, lambda: action(game, *form.arguments), answer)

    return view


@page
def show(request: Request, game: Game) -> HttpResponse:
    return nothing_new() if is_up_to_date(request, game.version) else show_game(request, game)


def show_game(request: Request, game: Game, refusal: str = "") -> HttpResponse:
    context = game_context(request, game, refusal)
    return render_page(request, "bulls_and_cows/game.html", "game", context)


def show_after_guess(request: Request, game: Game, refusal: str) -> HttpResponse:
    """A refusal names its guess, since the player may have typed more by now."""
    typed = Truncator(request.POST.get("guess", "").strip()).chars(MAX_QUOTED)
    return show_game(
        request, game, joined(": ", [typed, refusal]) if refusal and typed else refusal
    )


guess = turn(Game.guess, GuessForm, show_after_guess)
ask_for_help = turn(Game.ask_for_help, TurnForm, show_game)
give_up = turn(Game.give_up, TurnForm, show_game)


def game_context(request: Request, game: Game, refusal: str = "") -> dict[str, Any]:
    """What game.html needs, or a page that extends it. It can be slow: SmartGuy may think."""
    is_player = game.visitor == request.visitor
    advice = SmartGuy().advise(game.history) if is_player and game.wants_help else None
    finished_day = game.puzzle.day if game.is_over else None
    return {
        "game": game,
        "is_player": is_player,
        "is_playing": is_player and not game.is_over,
        "advice": advice,
        "largest_part": max(advice.split.values()) if advice else None,
        "result": daily_result(request, game) if finished_day else None,
        "statistics": Statistics(game.visitor, finished_day) if finished_day else None,
        "refusal": refusal,
        "typed": request.POST.get("guess", "") if refusal or advice else "",
    }


def daily_result(request: Request, game: Game) -> str:
    # Not even the answers: those of a player who followed SmartGuy would spell out the secret.
    herd = "🐄" * (len(game.guesses) - game.won) + ("🐂" if game.won else "🏳️")
    link = shared_url(request, reverse("bulls_and_cows:daily"))
    heading = joined(" · ", [phrase("Bulls and Cows"), game.puzzle])
    return f"{translated(heading)}\n{herd} {translated(game.standing)}\n{link}"
