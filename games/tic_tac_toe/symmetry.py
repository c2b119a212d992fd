"""Mirror images: positions that differ only by turning or flipping the board."""

from functools import cache

from games.tic_tac_toe.analysis import in_order
from games.tic_tac_toe.rules import Board

# Where cells 1 to 9 go: in the four turns, and then in the four flips.
SYMMETRIES = (
    (1, 2, 3, 4, 5, 6, 7, 8, 9),
    (3, 6, 9, 2, 5, 8, 1, 4, 7),
    (9, 8, 7, 6, 5, 4, 3, 2, 1),
    (7, 4, 1, 8, 5, 2, 9, 6, 3),
    (3, 2, 1, 6, 5, 4, 9, 8, 7),
    (7, 8, 9, 4, 5, 6, 1, 2, 3),
    (1, 4, 7, 2, 5, 8, 3, 6, 9),
    (9, 6, 3, 8, 5, 2, 7, 4, 1),
)


def canonical(board: Board) -> Board:
    """The one board that stands for a position and all its mirror images."""
    return _first_image(in_order(board))


def distinct_moves(board: Board) -> list[tuple[int, ...]]:
    """The legal moves, with those that lead to mirror images grouped together."""
    groups: dict[Board, list[int]] = {}
    for cell in board.legal_moves:
        groups.setdefault(canonical(Board((*board.moves, cell))), []).append(cell)
    return [tuple(cells) for cells in groups.values()]


@cache
def _first_image(board: Board) -> Board:
    images = (Board(tuple(to[cell - 1] for cell in board.moves)) for to in SYMMETRIES)
    return min(map(in_order, images), key=lambda image: image.moves)
