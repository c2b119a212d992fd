from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.forms import TurnForm
from games.common.pages import Request, render_page
from games.tic_tac_toe import display
from games.tic_tac_toe.forms import MoveForm, StartForm
from games.tic_tac_toe.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: Request) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(form.save(request.visitor))
    return render(request, "tic_tac_toe/start.html", {"form": form})


@require_safe
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    return show_game(request, get_object_or_404(Game, pk=game_id))


@require_POST
def move(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    form = MoveForm(request.POST)
    if form.attempt(game, lambda: game.move(form.cleaned_data["cell"])) and not request.htmx:
        return redirect(game)
    return show_game(request, game, form.refusal)


@require_POST
def rematch(request: Request, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    form = TurnForm(request.POST)
    form.attempt(game, game.start_rematch)
    return redirect(game.rematch) if game.rematch else show_game(request, game, form.refusal)


@require_safe
def record(request: Request, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    return JsonResponse(
        {
            "moves": game.moves,
            "outcome": str(game.outcome) if game.outcome else None,
            "players": {"X": game.x_name, "O": game.o_name},
            "version": game.version,
        }
    )


def own_game(request: Request, game_id: str) -> Game:
    game = get_object_or_404(Game, pk=game_id)
    if not game.has_player(request.visitor):
        raise PermissionDenied("You are watching this game. Only its players can change it.")
    return game


def show_game(request: Request, game: Game, refusal: str = "") -> HttpResponse:
    context = {
        "game": game,
        "cells": display.cells(game.board),
        "sides": display.sides(game),
        "status": display.status(game),
        "is_player": game.has_player(request.visitor),
        "refusal": refusal,
    }
    return render_page(request, "tic_tac_toe/game.html", "game", context)
