from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url

from games.classrooms.hosting import asks_room
from games.common.limits import starts_a_game
from games.common.matches import names
from games.common.matches.lobby import Lobby, not_found, require_player
from games.common.names import SECOND
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, wants_partial
from games.tic_tac_toe import display, explorer
from games.tic_tac_toe.forms import MoveForm, StartForm
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Mark
from games.workshop.opponents.models import Opponent


class TicTacToeLobby(Lobby[Game]):
    model = Game
    template = "tic_tac_toe/game.html"
    guest_name = SECOND

    def context(self, request: Request, match: Game) -> dict[str, Any]:
        return display.page_context(request, match)

    def with_match(self, view: View, gone: View = not_found) -> View:
        return asks_room(Game.find, gone)(view)

    def look(self, request: Request, match: Game) -> HttpResponse:
        """The page also changes when no worker has come for the bot."""
        return self.show(request, match) if match.waits_for_bot else super().look(request, match)

    def current(self, match: Game) -> Game:
        series = Game.objects.filter(series=match.series)
        return series.latest("number_in_series") if match.rematch_id else match

    def go_on_to(self, request: Request, rematch: Game) -> HttpResponse:
        """An open page stays, and only its game and its address are replaced.

        An invitation lies outside the game, so it takes a whole page.
        """
        if rematch.is_waiting or not wants_partial(request):
            return redirect(rematch)
        context = display.page_context(request, rematch, is_new=True)
        response = render(request, "tic_tac_toe/game.html#game", context)
        return replace_url(response, rematch.get_absolute_url())


lobby = TicTacToeLobby()
move = lobby.turn(Game.move, MoveForm)
undo = lobby.turn(lambda game, visitor: game.undo())
toggle_values = lobby.turn(lambda game, visitor: game.toggle_values())


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    initial = names.filled_in(request) | {"opponent": request.GET.get("opponent", "here")}
    data = request.POST if request.method == "POST" else None
    form = StartForm(data, initial=initial, request=request)
    if form.is_valid():
        return lobby.welcome(request, form.save(request.visitor), form.cleaned_data)
    return render(request, "tic_tac_toe/start.html", {"form": form})


@lobby.get
def show_opponent(request: Request, game: Game) -> HttpResponse:
    require_player(request, game)
    opponent = display.opponent(game, request.visitor)
    if is_up_to_date(request, opponent.state):
        return nothing_new()
    return render(request, "tic_tac_toe/opponent.html", {"game": game, "opponent": opponent})


@lobby.get
def show_review(request: Request, game: Game) -> HttpResponse:
    if game.rematch_id and not game.moves:
        return lobby.show(request, game)  # Nothing to review, and its own address has moved on.
    if not (game.is_over and game.moves):
        return redirect(game)
    context = display.review_context(request, game)
    return render_page(request, "tic_tac_toe/review.html", "review", context)


@lobby.get
def await_rematch(request: Request, game: Game) -> HttpResponse:
    """The live part of a review, so that its reader learns of a friend who is waiting."""
    if is_up_to_date(request, game.version):
        return nothing_new()
    return render(request, "tic_tac_toe/review.html#rematch", {"game": game})


@lobby.get
def record(request: Request, game: Game) -> HttpResponse:
    return JsonResponse(
        {
            "moves": game.moves,
            "outcome": game.result or None,
            "concession": game.concession or None,
            "players": {mark: game.seat(mark).name or None for mark in Mark},
            "level": game.level or None,
            **({"bot": _bot(game, game.bot)} if game.bot else {}),
            "rematch": game.rematch_id,
            "version": game.version,
        }
    )


def _bot(game: Game, bot: Opponent) -> dict[str, int | None]:
    return {"version": bot.number, "replaced_after": game.replaced_after}


@require_safe
def explore(request: Request) -> HttpResponse:
    board, refusal = explorer.read_moves(request.GET.get("moves", ""))
    step, played = request.GET.get("step", ""), request.GET.get("played", "")
    context = explorer.page_context(board, step, played) | {"refusal": refusal}
    response = render_page(request, "tic_tac_toe/explorer.html", "explorer", context)
    response.status_code = 400 if refusal else 200
    return response
