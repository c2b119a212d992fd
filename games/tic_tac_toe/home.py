"""What the home page shows of a visitor's Tic-Tac-Toe."""

from typing import Any

from django.db.models import Count, Q

from games.common.matches import names
from games.common.pages import Request
from games.common.visitors import is_first_visit
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Board


def summary(request: Request) -> dict[str, Any]:
    card = {"sample": Board((1, 2, 5, 7, 4, 6, 9)), "name": names.filled_in(request)["name"]}
    if is_first_visit(request):
        return card
    return {**card, "record": _record(request.visitor)}


def _record(visitor: str) -> dict[str, int] | None:
    as_x, as_o = Q(seats_data__0__visitor=visitor), Q(seats_data__1__visitor=visitor)
    # At one screen the visitor both wins and loses, so those games are in no record.
    games = Game.objects.filter(as_x ^ as_o, members__visitor=visitor, is_over=True)
    record = games.aggregate(
        wins=Count("pk", filter=as_x & Q(winners=[0]) | as_o & Q(winners=[1])),
        losses=Count("pk", filter=as_x & Q(winners=[1]) | as_o & Q(winners=[0])),
        ties=Count("pk", filter=Q(winners=[], concession="")),
    )
    return record if any(record.values()) else None
