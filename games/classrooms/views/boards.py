"""One game of the round, large on the projector, to step through and discuss."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.classrooms.activities import activity_of
from games.classrooms.models import Room
from games.classrooms.views.rooms import in_own_room
from games.common.forms import number_up_to
from games.common.pages import Request, is_up_to_date, nothing_new, render_page


@require_safe
@in_own_room
def show(request: Request, room: Room, game_id: str) -> HttpResponse:
    """Without `?move=`, it shows the latest move, and follows the game."""
    activity = activity_of(room)
    game = next((game for game in activity.current_games if game.pk == game_id), None)
    if game is None:  # A new round has started, or its student is gone.
        return redirect(room)
    version = f"{room.version}-{game.version}"
    if is_up_to_date(request, version):
        return nothing_new()
    moves = activity.count_moves(game)
    chosen = number_up_to(request.GET.get("move", ""), moves)
    move = moves if chosen is None else chosen
    context = {"room": room, "game": game, "version": version, "move": move, "moves": moves}
    context |= {"activity": activity, "chosen": "" if chosen is None else chosen}
    context |= activity.board_context(game, move, room.students_as_shown())
    return render_page(request, "classrooms/board.html", "board", context)
