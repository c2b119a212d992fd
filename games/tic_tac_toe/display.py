"""A game as its page shows it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.common.pages import Request
from games.tic_tac_toe.analysis import Value, cell_values
from games.tic_tac_toe.models import Game, Seat
from games.tic_tac_toe.rules import CELLS, Board, Mark


class Cell(NamedTuple):
    number: int
    mark: Mark | None
    is_winning: bool
    value: Value | None

    def __str__(self) -> str:
        notes = [self.mark or "free", self.value, self.is_winning and "in the winning line"]
        return f"Cell {self.number}: {', '.join(str(note) for note in notes if note)}"


class Side(NamedTuple):
    mark: Mark
    seat: Seat
    wins: int
    is_to_move: bool


def page_context(request: Request, game: Game) -> dict[str, Any]:
    """What `tic_tac_toe/game.html` needs, and so any page that extends it."""
    board, own_marks = game.board, game.marks_of(request.visitor)
    to_move = None if game.result or game.is_waiting else board.turn
    new_moves = _new_moves(request, board)
    return {
        "game": game,
        "cells": cells(board, cell_values(board) if game.shows_values and to_move else {}),
        "sides": [Side(mark, game.seat(mark), game.wins(mark), mark is to_move) for mark in Mark],
        "status": status(game, own_marks),
        "new_moves": new_moves,
        "news": "".join(f"{board.mark_at(cell)} in cell {cell}. " for cell in new_moves),
        "is_player": bool(own_marks),
        "may_move": to_move in own_marks,
        # Also with nothing to take back, so that the button keeps its place and the focus.
        "offers_undo": own_marks and (game.can_undo or (game.is_practice and to_move)),
        "is_live": _can_change_elsewhere(game, bool(own_marks)),
    }


def cells(board: Board, values: Mapping[int, Value]) -> list[Cell]:
    winning = {cell for line in board.outcome.lines for cell in line} if board.outcome else set()
    return [Cell(n, board.mark_at(n), n in winning, values.get(n)) for n in CELLS]


def status(game: Game, own_marks: list[Mark]) -> str:
    """Says "you" only to someone who plays one mark and not the other."""
    if game.is_waiting:
        return "Waiting for your friend" if own_marks else "A seat is free"
    if game.outcome is None:
        turn = game.board.turn
        whose = "Your" if own_marks == [turn] else f"{game.seat(turn).name}’s"
        return f"{whose} turn ({turn})"
    if (winner := game.outcome.winner) is None:
        return "Time is up" if game.concession else "It’s a tie"
    victory = "You win!" if own_marks == [winner] else f"{game.seat(winner).name} wins!"
    loser = "You" if own_marks == [winner.other] else game.seat(winner.other).name
    return f"{loser} {game.concession}. {victory}" if game.concession else victory


def _new_moves(request: Request, board: Board) -> tuple[int, ...]:
    """The moves to draw and announce: those after the ones that the page says it has seen."""
    seen = (request.POST or request.GET).get("seen")
    return next((board.moves[n:] for n in range(len(board.moves)) if str(n) == seen), ())


def _can_change_elsewhere(game: Game, is_player: bool) -> bool:
    is_final = game.rematch_id or (game.counts and game.result)
    return not is_final and not (is_player and game.is_practice)
