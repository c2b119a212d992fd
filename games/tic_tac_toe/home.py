"""What the home page shows of a visitor's Tic-Tac-Toe."""

from typing import Any

from django.db.models import Count, F, Q

from games.common.pages import Request
from games.tic_tac_toe import names
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Board, Mark

MOST_LISTED = 10


def summary(request: Request) -> dict[str, Any]:
    """What `tic_tac_toe/home_card.html` needs, as `tic_tac_toe`, in two queries."""
    as_x, as_o = Q(x_visitor=request.visitor), Q(o_visitor=request.visitor)
    games = Game.objects.filter(as_x | as_o)
    # At one screen the visitor both wins and loses, so those games are in no record.
    record = games.exclude(x_visitor=F("o_visitor")).aggregate(
        wins=Count("pk", filter=as_x & Q(result=Mark.X) | as_o & Q(result=Mark.O)),
        losses=Count("pk", filter=as_x & Q(result=Mark.O) | as_o & Q(result=Mark.X)),
        ties=Count("pk", filter=Q(result="tie", concession="")),
    )
    unfinished = games.filter(result="").order_by("-changed")[:MOST_LISTED]
    return {
        "sample": Board((1, 2, 5, 7, 4, 6, 9)),
        "name": names.filled_in(request)["name"],
        "record": record if any(record.values()) else None,
        "unfinished": [(game, _title(game, request.visitor)) for game in unfinished],
    }


def _title(game: Game, visitor: str) -> str:
    if game.is_at_one_screen:
        return str(game)
    if game.is_waiting:
        return "Waiting for your friend"
    [mark] = game.marks_of(visitor)
    other = game.seat(mark.other)
    if other.level:
        return f"Against the computer ({other.level})"
    return f"Against {other.name}{': your turn' if game.board.turn is mark else ''}"
