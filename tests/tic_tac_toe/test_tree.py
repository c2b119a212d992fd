"""The explorer's tree, against a solver that shares no code with the site."""

import re
from collections import Counter
from functools import cache

from games.tic_tac_toe.rules import Board
from games.tic_tac_toe.symmetry import canonical, distinct_moves
from games.tic_tac_toe.tree import best_play, grow
from games.tic_tac_toe.walkthrough import walkthrough
from tests.tic_tac_toe.pictures import board

# Three of a kind in a row, a column or a diagonal of nine characters such as "XO..X...O".
LINE = r"(...)*MMM|.*M..M..M|M...M...M|..M.M.M"


def winner(grid):
    return next((mark for mark in "XO" if re.match(LINE.replace("M", mark), grid)), None)


@cache
def successors(grid):
    mark = "X" if grid.count(".") % 2 else "O"
    free = [] if winner(grid) else [n for n in range(9) if grid[n] == "."]
    return {n + 1: grid[:n] + mark + grid[n + 1 :] for n in free}


@cache
def solve(grid):
    values = [solve(after) for after in successors(grid).values()]
    if not values:
        return {"X": 1, None: 0, "O": -1}[winner(grid)]
    return max(values) if grid.count(".") % 2 else min(values)


@cache
def positions():
    """Every grid that a game can reach, with one board that reaches it."""
    found = {"." * 9: Board()}
    for free in range(9, 0, -1):
        for grid in [grid for grid in found if grid.count(".") == free]:
            for cell, after in successors(grid).items():
                found[after] = Board((*found[grid].moves, cell))
    return found


def check(node, grid):
    """Returns the number of leaves."""
    assert node.value == solve(grid), grid
    if not node.replies:
        return 1
    assert sorted(cell for reply in node.replies for cell in reply.cells) == list(successors(grid))
    for reply in node.replies:
        assert {solve(successors(grid)[cell]) for cell in reply.cells} == {reply.value}, grid
    return sum(check(reply, successors(grid)[reply.board.moves[-1]]) for reply in node.replies)


def test_every_value_in_the_tree_of_every_position_is_right_and_the_tree_fits():
    assert len(positions()) == 5478
    for grid, position in positions().items():
        root = grow(position)
        assert check(root, grid) <= 12
        assert bool(successors(grid)) <= len(root.levels()) - 1 <= 3


def test_merging_mirror_images_leaves_the_known_numbers_of_positions():
    merged = {canonical(position) for position in positions().values()}
    by_moves = Counter(len(position.moves) for position in merged)
    assert len(merged) == 765
    assert [by_moves[n] for n in range(10)] == [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]
    endings = Counter(str(position.outcome) for position in merged if position.outcome)
    assert endings == {"X": 91, "O": 44, "tie": 3}


def test_the_first_move_is_a_corner_an_edge_or_the_centre():
    assert distinct_moves(Board()) == [(1, 3, 7, 9), (2, 4, 6, 8), (5,)]
    root = grow(Board())
    assert [len(level) for level in root.levels()] == [1, 3, 12]
    assert root.games == sum(len(reply.cells) * reply.games for reply in root.replies) == 255_168


def test_each_value_rises_once_and_after_those_below_it():
    for position in {canonical(position) for position in positions().values()}:
        root, valued = grow(position), []
        for step in walkthrough(root):
            assert all(reply in valued for node in step.nodes for reply in node.replies)
            valued += step.nodes
        assert len(valued) == len(set(valued)) == sum(map(len, root.levels()))
        assert valued[-1] is root


def test_best_play_wins_soon_and_loses_late():
    assert best_play(board("XX. OO. ..."))[-1].moves[4:] == (3,)
    assert best_play(board("X.O .O. ..X"))[-1].moves[4:] == (7, 2, 4)
    assert best_play(board("XX. ... ..O"))[0].moves[-1] == 3
