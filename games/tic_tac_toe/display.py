"""A game as its page shows it."""

from typing import NamedTuple

from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import CELLS, Board, Mark


class Cell(NamedTuple):
    number: int
    mark: Mark | None
    is_latest: bool
    is_winning: bool


class Side(NamedTuple):
    mark: Mark
    name: str
    wins: int
    is_to_move: bool


def cells(board: Board) -> list[Cell]:
    winning = {cell for line in board.outcome.lines for cell in line} if board.outcome else set()
    return [Cell(n, board.mark_at(n), board.moves[-1:] == (n,), n in winning) for n in CELLS]


def sides(game: Game) -> list[Side]:
    to_move = None if game.outcome else game.board.turn
    return [Side(mark, game.name(mark), game.wins(mark), mark is to_move) for mark in Mark]


def status(game: Game) -> str:
    if game.outcome is None:
        return f"{game.name(game.board.turn)}’s turn ({game.board.turn})"
    if game.outcome.winner is None:
        return "It’s a tie"
    return f"{game.name(game.outcome.winner)} wins!"
