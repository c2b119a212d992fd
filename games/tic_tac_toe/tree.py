"""The tree of replies to a position, cut to fit a screen, with its minimax values."""

from dataclasses import dataclass
from functools import cache

from games.tic_tac_toe.analysis import cell_values
from games.tic_tac_toe.rules import Board, Mark
from games.tic_tac_toe.symmetry import canonical, distinct_moves

# What a projector can show. explorer.css sizes the boards by the same numbers.
MAX_DEPTH = 3
MAX_WIDTH = 12

SCORES = {Mark.X: 1, None: 0, Mark.O: -1}  # By winner.


@dataclass(frozen=True, eq=False)
class Node:
    board: Board
    cells: tuple[int, ...]  # The move that led here, and then its mirror images.
    replies: tuple["Node", ...]
    value: int  # One of SCORES.

    @property
    def is_cut_off(self) -> bool:
        """Whether the game goes on, but its replies are not drawn."""
        return not self.replies and not self.board.outcome

    @property
    def games(self) -> int:
        """The number of ways to play on to the end."""
        return _games(canonical(self.board))

    @property
    def best_replies(self) -> list["Node"]:
        return [reply for reply in self.replies if reply.value == self.value]

    def levels(self) -> list[list["Node"]]:
        levels = [[self]]
        while below := [reply for node in levels[-1] for reply in node.replies]:
            levels.append(below)
        return levels


def grow(board: Board, played: int | None = None) -> Node:
    """As many whole levels as fit. One always does. A move `played` stands for its images."""
    depth = max(d for d in range(1, MAX_DEPTH + 1) if _width(canonical(board), d) <= MAX_WIDTH)
    return _node(board, (), depth, played)


def best_play(board: Board) -> list[Board]:
    """The board after each move, when the winner hurries and the loser holds out."""
    boards = []
    while values := cell_values(board):
        board = board.play(max(values, key=lambda cell: values[cell].merit))
        boards.append(board)
    return boards


def _node(board: Board, cells: tuple[int, ...], depth: int, played: int | None = None) -> Node:
    moves = distinct_moves(board) if depth else []
    if not moves:
        return Node(board, cells, (), _solved_value(canonical(board)))
    groups = (tuple(sorted(group, key=lambda cell: cell != played)) for group in moves)
    replies = tuple(_node(board.play(group[0]), group, depth - 1) for group in groups)
    choose = max if board.turn is Mark.X else min
    return Node(board, cells, replies, choose(reply.value for reply in replies))


# These take canonical boards, so each is worked out for 765 positions at most.


@cache
def _solved_value(board: Board) -> int:
    if outcome := board.outcome:
        return SCORES[outcome.winner]
    return SCORES[board.turn] * max(value.verdict for value in cell_values(board).values())


@cache
def _width(board: Board, depth: int) -> int:
    moves = distinct_moves(board) if depth else []
    return sum(_width(canonical(board.play(group[0])), depth - 1) for group in moves) or 1


@cache
def _games(board: Board) -> int:
    return sum(_games(canonical(board.play(cell))) for cell in board.legal_moves) or 1
