"""A visitor's games, for the history and the home page."""

from functools import partial

from django.db.models import Q
from django.urls import reverse

from games.common.history import Entry, Source
from games.tic_tac_toe.display import status
from games.tic_tac_toe.models import Game


def sources(visitor: str, *, only_open: bool = False) -> list[Source]:
    as_x, as_o = Q(x_visitor=visitor), Q(o_visitor=visitor)
    # One query a mark lets the database read an index in order, and stop when the page is full.
    queries = [(as_x | as_o) & Q(result="")] if only_open else [as_x, as_o & ~as_x]
    games = Game.objects.prefetch_related("room")
    return [Source(games.filter(each), partial(_describe, visitor)) for each in queries]


def _describe(visitor: str, game: Game) -> Entry:
    standing = status(game, game.marks_of(visitor))
    return Entry(game, "Tic-Tac-Toe", _url(game), _title(game, visitor), standing, not game.result)


def _url(game: Game) -> str:
    """A game's usual address moves on, to its rematch or to its room's next round."""
    if not game.result:
        return game.get_absolute_url()
    return reverse("tic_tac_toe:review" if game.rematch_id else "tic_tac_toe:game", args=[game.pk])


def _title(game: Game, visitor: str) -> str:
    if game.is_at_one_screen:
        return str(game)
    if game.is_waiting:
        return "Your invitation"
    [mark] = game.marks_of(visitor)
    other = game.seat(mark.other)
    opponent = f"the computer ({other.level})" if other.level else other.name
    return f"{'In class, against' if game.room_id else 'Against'} {opponent}"
