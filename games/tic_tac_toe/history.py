"""A visitor's games, for the history and the home page."""

from typing import Any

from django.db.models import Count, Q

from games.common.history import Entry
from games.common.matches import names
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.visitors import is_first_visit
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Board
from games.tic_tac_toe.wording import status


def describe(visitor: str, game: Game) -> Entry:
    standing = status(game, game.marks_of(visitor))
    return Entry(
        game, phrase("Tic-Tac-Toe"), _url(game), _title(game, visitor), standing, not game.result
    )


def _url(game: Game) -> str:
    """A game's usual address moves on, to its rematch or to its room's next round."""
    if not game.result:
        return game.get_absolute_url()
    return game.url("review" if game.rematch_id else "game")


def _title(game: Game, visitor: str) -> str:
    if game.is_at_one_screen:
        return phrase("%(x)s against %(o)s", x=game.seats[0].name, o=game.seats[1].name)
    if game.is_waiting:
        return phrase("Your invitation")
    [mark] = game.marks_of(visitor)
    other = game.seat(mark.other)
    if game.level:
        if game.room_id:
            return phrase(
                "In class, against the computer (%(level)s)", level=Level(other.bot).label
            )
        return phrase("Against the computer (%(level)s)", level=Level(other.bot).label)
    if game.room_id:
        return phrase("In class, against %(name)s", name=other.name)
    return phrase("Against %(name)s", name=other.name)


def summary(request: Request) -> dict[str, Any]:
    card = {"sample": Board((1, 2, 5, 7, 4, 6, 9)), "name": names.filled_in(request)["name"]}
    return card if is_first_visit(request) else card | {"record": _record(request.visitor)}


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
