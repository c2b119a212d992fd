"""The explorer's page. Its address holds the position and the step, so any view can be shared."""

from typing import Any

from games.common.phrases import joined, phrase, translated
from games.common.refusal import Refusal
from games.tic_tac_toe.display import cells
from games.tic_tac_toe.rules import CELLS, Board
from games.tic_tac_toe.tree import best_play, grow
from games.tic_tac_toe.walkthrough import walkthrough


def read_moves(moves: str) -> tuple[Board, str]:
    """The board after moves such as "159". At a bad move it stops, and says what is wrong."""
    board = Board()
    for number, character in enumerate(moves.strip(), 1):
        try:
            if character not in map(str, CELLS):
                raise Refusal(
                    phrase("“%(text)s” is not a cell. Cells are numbered 1 to 9.", text=character)
                )
            board = board.play(int(character))
        except Refusal as refusal:
            place = phrase("Move %(number)s in this link cannot be played.", number=number)
            return board, joined(" ", [place, refusal])
    return board, ""


def page_context(board: Board, step: str, played: str) -> dict[str, Any]:
    """What `tic_tac_toe/explorer.html` needs. The step is a number from 0, or "last".

    `played` is the cell that was taken next in a real game.
    """
    cell = next((cell for cell in board.legal_moves if str(cell) == played), None)
    root = grow(board, cell)
    steps = walkthrough(root)
    last = len(steps) - 1
    number = last if step == "last" else {str(n): n for n in range(last + 1)}.get(step, 0)
    valued = {node for each in steps[: number + 1] for node in each.nodes}
    return {
        "board": board,
        "cells": cells(board, {}),
        "root": root,
        "played": next((reply for reply in root.replies if cell in reply.cells), None),
        "keep_played": f"&played={cell}" if cell else "",
        "depth": len(root.levels()) - 1,
        "step": steps[number],
        "number": number,
        "last": last,
        "longest_text": max((translated(each.text) for each in steps), key=len),
        "valued": valued,
        "chosen": {reply for node in valued for reply in node.best_replies},
        "best_play": best_play(board) if number == last else [],
        # Someone who has reached the answer goes on seeing answers as they walk the tree.
        "keep_step": "&step=last" if step == "last" or 0 < number == last else "",
    }
