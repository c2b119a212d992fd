"""A look back at one game: its review, and its record for scripts."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.bulls_and_cows.information import outcomes, skill
from games.bulls_and_cows.models import Game
from games.bulls_and_cows.review import review
from games.bulls_and_cows.smart_guy import SmartGuy
from games.bulls_and_cows.views.playing import page
from games.common.pages import Request


@page
def show_review(request: Request, game: Game) -> HttpResponse:
    if not review_is_open(request, game):
        raise PermissionDenied(_("The review opens when the secret is shown."))
    return render(request, "bulls_and_cows/review.html", review_context(request, game))


@page
def record(request: Request, game: Game) -> HttpResponse:
    fields: dict[str, Any] = {
        "guesses": [[turn.guess, str(turn.answer)] for turn in game.history],
        "won": game.won,
        "gave_up": game.gave_up,
        "helped": bool(game.helped_after),
        "secret": game.shown_secret,
        "version": game.version,
    }
    if review_is_open(request, game):
        fields["review"] = [
            {"left": len(each.after), "expected_bits": each.rating.expected_bits, "bits": each.bits}
            for each in outcomes(game.history)
        ]
    return JsonResponse(fields)


def review_is_open(request: Request, game: Game) -> bool:
    """It narrows the secret down, so a player gets it no sooner than the secret itself."""
    return game.visitor != request.visitor or bool(game.shown_secret)


def review_context(request: Request, game: Game) -> dict[str, Any]:
    """What review.html needs, or a page that extends it."""
    smart_guy, history = SmartGuy(), game.history
    steps = review(history, smart_guy)
    expected = [step.outcome.rating.expected_bits for step in steps]
    got = [step.outcome.bits for step in steps]
    return {
        "game": game,
        "is_player": game.visitor == request.visitor,
        "steps": steps,
        "skill": skill(history),
        "expected_bits": sum(expected),
        "bits": sum(got),
        "luck": sum(got) - sum(expected),
        "most_bits": max(expected + got, default=0),
        "smart_guys_game": smart_guy.guesses_for(game.shown_secret) if game.shown_secret else None,
    }
