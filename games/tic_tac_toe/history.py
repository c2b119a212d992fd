"""A visitor's game, as the history and the home page describe it."""

from games.common.history import Entry
from games.tic_tac_toe.display import status
from games.tic_tac_toe.models import Game


def describe(visitor: str, game: Game) -> Entry:
    standing = status(game, game.marks_of(visitor))
    return Entry(game, "Tic-Tac-Toe", _url(game), _title(game, visitor), standing, not game.result)


def _url(game: Game) -> str:
    """A game's usual address moves on, to its rematch or to its room's next round."""
    if not game.result:
        return game.get_absolute_url()
    return game.url("review" if game.rematch_id else "game")


def _title(game: Game, visitor: str) -> str:
    if game.is_at_one_screen:
        return str(game)
    if game.is_waiting:
        return "Your invitation"
    [mark] = game.marks_of(visitor)
    other = game.seat(mark.other)
    opponent = f"the computer ({other.bot})" if other.bot else other.name
    return f"{'In class, against' if game.room_id else 'Against'} {opponent}"
