"""A game as its page and its review show it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.functional import SimpleLazyObject

from games.common.live import presence
from games.common.matches.seats import Seat
from games.common.pages import Request, wants_partial
from games.common.phrases import joined, phrase, phrase_in, translated
from games.tic_tac_toe import wording
from games.tic_tac_toe.analysis import Value, cell_values
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.review import Fault, review
from games.tic_tac_toe.rules import CELLS, Board, Mark

MAX_SHORT_NAMES = 21  # characters, of the names in a status together


class Cell(NamedTuple):
    number: int
    mark: Mark | None
    is_winning: bool
    value: Value | None

    def __str__(self) -> str:
        notes = [
            self.mark or phrase_in("cell", "free"),
            self.value,
            self.is_winning and phrase("in the winning line"),
        ]
        said = joined(", ", filter(None, notes))
        return phrase("Cell %(cell)s: %(contents)s", cell=self.number, contents=said)


class Button(NamedTuple):
    """A cell on the board of a game's page."""

    cell: Cell
    is_new: bool
    is_reply: bool  # New, and drawn after another new one.
    is_open: bool  # To this visitor's move.
    submits: bool  # A watcher's does not.


class Side(NamedTuple):
    mark: Mark
    seat: Seat
    wins: int
    is_to_move: bool
    badge: str


class Opponent(NamedTuple):
    topic: str  # Signalled when they come or go.
    state: str  # "here" or "away", and empty while the seat is free.


def page_context(request: Request, game: Game, *, is_new: bool = False) -> dict[str, Any]:
    """What `tic_tac_toe/game.html` needs, and so any page that extends it.

    `is_new` says that the page has been showing an earlier game of the series.
    """
    board, own_marks = game.board, game.marks_of(request.visitor)
    to_move = None if game.result or game.is_waiting else board.turn
    new_moves = _new_moves(request, board)
    own_mark = to_move if to_move in own_marks else None
    shows_last_game = game.number_in_series > 1 and (is_new or not wants_partial(request))
    last_game = Game.objects.filter(rematch=game).first() if shows_last_game else None
    values = cell_values(board) if game.shows_values and to_move else {}
    buttons = [
        Button(
            cell,
            is_new=cell.number in new_moves,
            is_reply=cell.number in new_moves[1:],
            is_open=bool(own_mark and not cell.mark),
            submits=bool(own_marks),
        )
        for cell in cells(board, values)
    ]
    called = [game.seat(mark).name for mark in Mark if own_marks != [mark]]
    return {
        "game": game,
        "is_player": bool(own_marks),
        "own_name": game.seat(own_marks[0]).name if own_marks else "",
        "status": wording.status(game, own_marks),
        "buttons": buttons,
        "valued_cells": tuple(values),
        "sides": tuple(_side(game, mark, mark is to_move) for mark in Mark),
        "longest_statuses": wording.longest_statuses(game, own_marks),
        "has_long_names": sum(map(len, called)) > MAX_SHORT_NAMES,
        "last_game": last_game,
        "last_result": wording.last_result(last_game, request.visitor) if last_game else "",
        "news": wording.news(board, new_moves),
        "has_won": game.result in own_marks,
        "own_mark": own_mark,
        "mover": game.seat(board.turn).name,
        # Lazy, since a move's partial does not show it.
        "opponent": SimpleLazyObject(lambda: opponent(game, request.visitor)),
    }


def _side(game: Game, mark: Mark, is_to_move: bool) -> Side:
    seat = game.seat(mark)
    badge = ""
    if seat.bot and game.bot_stopped:
        badge = phrase_in("a bot", "replaced")
    elif seat.bot and game.level:
        badge = Level(game.level).label
    return Side(mark, seat, game.wins(mark), is_to_move, badge)


def review_context(request: Request, game: Game) -> dict[str, Any]:
    """What `tic_tac_toe/review.html` needs. It opens at the move that lost the game."""
    steps = review(game.board, game.winner)
    losing = next((step for step in steps if step.fault is Fault.LOST_THE_GAME), None)
    step = {str(s.number): s for s in steps}.get(request.GET.get("move", ""), losing or steps[0])
    board, own_marks = step.before.play(step.cell), game.marks_of(request.visitor)
    values = {} if board.outcome else cell_values(step.before)
    comments = [translated(wording.comment(game, each)) for each in steps]
    return {
        "game": game,
        "is_player": bool(own_marks),
        "own_name": game.seat(own_marks[0]).name if own_marks else "",
        "status": wording.status(game, own_marks),
        "summary": wording.summary(game, losing),
        "heading": wording.heading(step, len(steps)),
        "longest_heading": wording.heading(step._replace(fault=Fault.LOST_THE_GAME), len(steps)),
        "steps": steps,
        "step": step,
        "losing": losing,
        "comment": comments[step.number - 1],
        "longest_comments": [max(comments[side::2], key=len, default="") for side in (0, 1)],
        "board": board,
        "cells": cells(board, values),
        "valued_cells": tuple(values),
    }


def opponent(game: Game, visitor: str) -> Opponent:
    others = {seat.visitor for seat in game.seats} - {visitor}
    state = "here" if others & presence.at(game.place) else "away"
    return Opponent(presence.topic(game.place), "" if game.is_waiting else state)


def cells(board: Board, values: Mapping[int, Value]) -> list[Cell]:
    winning = {cell for line in board.outcome.lines for cell in line} if board.outcome else set()
    return [Cell(n, board.mark_at(n), n in winning, values.get(n)) for n in CELLS]


def _new_moves(request: Request, board: Board) -> tuple[int, ...]:
    """The moves to draw and announce: those after the ones that the page says it has seen."""
    seen = (request.POST or request.GET).get("seen")
    return next((board.moves[n:] for n in range(len(board.moves)) if str(n) == seen), ())
