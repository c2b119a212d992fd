from collections.abc import Sequence
from typing import Any

from django import template

from games.tic_tac_toe import display
from games.tic_tac_toe.rules import Board
from games.tic_tac_toe.walkthrough import SIGNED

register = template.Library()


@register.inclusion_tag("tic_tac_toe/small_board.html")
def small_board(
    board: Board, played: int | None = None, images: Sequence[int] = ()
) -> dict[str, Any]:
    """A board to look at, as wide as its container. `images` mirror the move that was played."""
    return {"board": board, "cells": display.cells(board, {}), "played": played, "images": images}


@register.filter
def signed(value: int) -> str:
    return SIGNED[value]
