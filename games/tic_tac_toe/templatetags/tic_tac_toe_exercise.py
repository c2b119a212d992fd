import json
from collections.abc import Mapping
from typing import Any

from django import template

from games.tic_tac_toe import display
from games.tic_tac_toe.exercise.bot import marks
from games.tic_tac_toe.rules import Board

register = template.Library()


@register.inclusion_tag("tic_tac_toe/exercise.html#board")
def bot_board(
    board: Board | None = None, wrong: int | None = None, better: int | None = None
) -> dict[str, Any]:
    """A board whose cells are numbered as a bot numbers them, from 0."""
    board = board or Board()
    return {"board": board, "cells": display.cells(board, {}), "wrong": wrong, "better": better}


@register.simple_tag
def case_of(facts: Mapping[str, Any]) -> dict[str, Any]:
    """The position in a finding, the call that the bot got for it, and the game if it was lost."""
    board, game = Board(tuple(facts["moves"])), tuple(facts.get("game", ()))
    return {
        "board": board,
        "call": f'move({json.dumps(marks(board))}, "{board.turn}")',
        "wrong": facts.get("cell"),
        "better": facts.get("better"),
        "game": [Board(game[: count + 1]) for count in range(len(game))],
    }
