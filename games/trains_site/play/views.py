from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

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
from games.common.refusal import Refusal
from games.common.visitors import remember_name, remembered_name
from games.trains_site.board.replay_page import replay_context
from games.trains_site.play import coaching, wording
from games.trains_site.play.attendance import MINUTES_FOR_A_MOVE, Attendance, check_in
from games.trains_site.play.display import Viewpoint
from games.trains_site.play.forms import (
    DEFAULT_NAME,
    DEFAULT_OPPONENTS,
    OPPONENTS,
    MoveForm,
    SeatForm,
    StartForm,
)
from games.trains_site.play.models import Game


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
        game = form.save(request.visitor)
        check_in(game, request.visitor)
        return remembering(redirect(game), form.cleaned_data["name"])
    return render(request, "trains_site/play/start.html", {"form": form, "opponents": OPPONENTS})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show(request: Request, game_id: str) -> HttpResponse:
    """The invitation's form posts here, so that a refusal leaves the browser at the game."""
    if request.method == "POST":
        return join(request, game_id)
    game = Game.objects.filter(pk=game_id).first()
    return show_game(request, game) if game else invitations.gone(request, "trains_tables:start")


@require_safe
@never_cache
def state(request: Request, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    check_in(game, request.visitor)
    return JsonResponse(Viewpoint(game, request.visitor, Attendance(game)).as_json())


@require_POST
def join(request: Request, game_id: str) -> HttpResponse:
    game, form = Game.objects.filter(pk=game_id).first(), JoinForm(request.POST)
    if game is None:
        return redirect("trains_tables:game", game_id)  # That page says what may have happened.
    if form.attempt(game, lambda: game.join(request.visitor, form.cleaned_data["name"])):
        check_in(game, request.visitor)
        return remembering(redirect(game), form.cleaned_data["name"])
    if wants_partial(request):
        return invitations.refused_join_form(request, game, form)
    return show_game(request, game, "" if game.is_waiting else form.refusal, form)


@require_POST
def withdraw(request: Request, game_id: str) -> HttpResponse:
    game, form = get_object_or_404(Game, pk=game_id), TurnForm(request.POST)
    if request.visitor != game.host:
        raise PermissionDenied("Only the host can withdraw the invitation.")
    if not form.attempt(game, game.withdraw_invitation):
        return invitations.back_with_refusal(request, game.get_absolute_url(), form)
    messages.success(request, "Your invitation is withdrawn. Its link leads to no game.")
    return redirect("trains_tables:start")


@require_POST
def leave(request: Request, game_id: str) -> HttpResponse:
    game, form = Game.objects.filter(pk=game_id).first(), TurnForm(request.POST)
    # The second click of a double click finds no seat, and the host may have withdrawn.
    if game and game.seat_owned_by(request.visitor):
        if not form.attempt(game, lambda: game.leave(request.visitor)):
            return invitations.back_with_refusal(request, game.get_absolute_url(), form)
        presence.check_out(presence.Visit(game.pk, request.visitor))
        messages.success(request, "You have left the table.")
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
        number, seats = form.cleaned_data["seat"], game.seats
        if number >= len(seats) or not Attendance(game).can_replace(request.visitor, seats[number]):
            raise Refusal(
                "A bot can take a seat once its player has left, or has not moved for "
                f"{MINUTES_FOR_A_MOVE} minutes. Only the host fills a free seat."
            )
        game.give_to_bot(number)

    return take_turn(request, game, form, give, show_game)


@require_POST
def take_back(request: Request, game_id: str) -> HttpResponse:
    (game, _), form = own_seat(request, game_id), TurnForm(request.POST)
    return take_turn(request, game, form, lambda: game.take_back(request.visitor), show_game)


@require_POST
@starts_a_game
def rematch(request: Request, game_id: str) -> HttpResponse:
    (game, _), form = own_seat(request, game_id), TurnForm(request.POST)
    here = Attendance(game).here
    form.attempt(game, lambda: game.start_rematch(request.visitor, here))
    if game.rematch is None:
        return invitations.back_with_refusal(request, game.get_absolute_url(), form)
    check_in(game.rematch, *here)  # They need a moment to follow.
    return redirect(game.rematch)


@require_safe
@never_cache
def replay(request: Request, game_id: str) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id)
    if not game.is_over:
        raise PermissionDenied("The replay shows every hand, so it opens when the game is over.")
    ending = f"{wording.outcome(game, own=None)}."
    context = replay_context(request, game.config.map, game.position.players, game.log, ending)
    departures = wording.departures(game, game.seat_owned_by(request.visitor))
    context |= {"game": game, "departures": departures}
    return render(request, "trains_site/play/replay.html", context)


def own_seat(request: Request, game_id: str) -> tuple[Game, str]:
    """The game, and this visitor's name in it."""
    game = get_object_or_404(Game, pk=game_id)
    if seat := game.seat_owned_by(request.visitor):
        check_in(game, request.visitor)
        return game, seat.name
    raise PermissionDenied("You are watching this game. Only its players can change it.")


def remembering(response: HttpResponse, name: str) -> HttpResponse:
    if name != DEFAULT_NAME:
        remember_name(response, name)
    return response


def show_game(
    request: Request, game: Game, refusal: str = "", join_form: JoinForm | None = None
) -> HttpResponse:
    check_in(game, request.visitor)
    attendance = Attendance(game)
    version = f"{game.version}-{attendance.version}"
    if is_up_to_date(request, version):
        return nothing_new()
    view = Viewpoint(game, request.visitor, attendance)
    if view.call and "hint" in request.GET:
        view.hint = coaching.hint(game)
    context = {
        "game": game,
        "view": view,
        "board": lambda: view.board(request),  # Only a whole page calls it.
        "version": version,
        "refusal": refusal,
        "kept": request.POST.getlist("keep"),
        "place": game.pk if view.owned_seat and game.has_company else "",
        "comings_and_goings": presence.topic(game.pk) if game.has_company else "",
        "move_due": None if attendance.is_overdue else attendance.move_due,
        "join_form": join_form or JoinForm(initial={"name": remembered_name(request)}),
    }
    return render_page(request, "trains_site/play/game.html", "game", context)
