"""What the home page shows of a visitor's Tic-Tac-Toe."""

from typing import Any

from django.db.models import Count, F, Q

from games.common.pages import Request
from games.common.visitors import is_first_visit
from games.tic_tac_toe import names
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Board, Mark


def summary(request: Request) -> dict[str, Any]:
    card = {"sample": Board((1, 2, 5, 7, 4, 6, 9)), "name": names.filled_in(request)["name"]}
    if is_first_visit(request):
        return card
    return {**card, "record": _record(request.visitor)}


def _record(visitor: str) -> dict[str, int] | None:
    as_x, as_o = Q(x_visitor=visitor), Q(o_visitor=visitor)
    # At one screen the visitor both wins and loses, so those games are in no record.
    games = Game.objects.filter(as_x | as_o).exclude(x_visitor=F("o_visitor"))
    record = games.aggregate(
        wins=Count("pk", filter=as_x & Q(result=Mark.X) | as_o & Q(result=Mark.O)),
        losses=Count("pk", filter=as_x & Q(result=Mark.O) | as_o & Q(result=Mark.X)),
        ties=Count("pk", filter=Q(result="tie", concession="")),
    )
    return record if any(record.values()) else None
