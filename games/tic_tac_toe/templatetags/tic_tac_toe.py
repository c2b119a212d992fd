from typing import Any

from django import template

from games.tic_tac_toe import display
from games.tic_tac_toe.rules import Board

register = template.Library()


@register.inclusion_tag("tic_tac_toe/small_board.html")
def small_board(board: Board) -> dict[str, Any]:
    """A board to look at, as wide as its container. A page can hold any number of them."""
    return {"board": board, "cells": display.cells(board, {})}
