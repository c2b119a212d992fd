"""Puts a game on a board that is drawn already, which is far quicker than drawing it."""

import re
from collections.abc import Collection, Mapping

# A city's name cannot look like this, since its quotes are escaped.
_PIECE = re.compile(r' data-(connection|city)="(\d+)"')


def show_game(
    board: str, owners: Mapping[int, int], highlighted: Collection[int], marked: Collection[int]
) -> str:
    """Sets the attributes that map.css reads, on what `draw_map` made with `in_play`.

    Connections and cities are given by their indices in the map, and `owners` gives the seat,
    from 0, that owns a connection. A script in the page may change the same attributes.
    """

    def with_state(piece: re.Match[str]) -> str:
        index = int(piece[2])
        if piece[1] == "city":
            return piece[0] + (' data-marked=""' if index in marked else "")
        owner = f' data-owner="{owners[index]}"' if index in owners else ""
        return piece[0] + owner + (' data-highlighted=""' if index in highlighted else "")

    return _PIECE.sub(with_state, board)
