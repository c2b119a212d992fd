"""Minimax on a tree, told one step at a time from the leaves up."""

from collections.abc import Sequence
from typing import NamedTuple

from games.common.text import listing
from games.tic_tac_toe.rules import Mark
from games.tic_tac_toe.tree import Node

SIGNED = {1: "+1", 0: "0", -1: "−1"}
ENDINGS = {1: "X wins", 0: "it is a tie", -1: "O wins"}


class Step(NamedTuple):
    text: str
    nodes: Sequence[Node] = ()  # The nodes that get their values in this step.


def walkthrough(root: Node) -> list[Step]:
    if not root.replies:
        ending = f"The game is over, and {ENDINGS[root.value]}."
        return [Step(f"{ending} So this position is worth {SIGNED[root.value]}.", [root])]
    nodes = [node for level in reversed(root.levels()) for node in level]
    steps = [Step(_introduction(root))]
    if finished := [node for node in nodes if node.board.outcome]:
        text = "Finished games are easy to score: +1 if X has won, −1 if O has, and 0 for a tie."
        steps.append(Step(text, finished))
    if cut_off := [node for node in nodes if node.is_cut_off]:
        text = (
            "Below a dashed line the game goes on. These values have risen from the games down "
            "there. Open a board to see how."
        )
        steps.append(Step(text, cut_off))
    return steps + [Step(_choice(node, root), [node]) for node in nodes if node.replies]


def _introduction(root: Node) -> str:
    ways = "only one way" if root.games == 1 else f"{root.games:,} ways"
    return (
        f"The game can go on in {ways}. Who wins if both sides play their best? "
        "Minimax finds out from the bottom of the tree up."
    )


def _choice(node: Node, root: Node) -> str:
    mark, value = node.board.turn, SIGNED[node.value]
    best = sorted(str(cell) for reply in node.best_replies for cell in reply.cells)
    if len(node.board.legal_moves) == 1:
        choice = f"{mark} can only take cell {best[0]}, which is worth {value}."
    elif len(node.best_replies) == len(node.replies):
        choice = f"{mark} has nothing to choose between: every move is worth {value}."
    else:
        end = "highest" if mark is Mark.X else "lowest"
        values = listing([SIGNED[v] for v in sorted({r.value for r in node.replies})])
        cells = listing(best, "or")
        choice = f"{mark} takes the {end} of {values}. That is {value}, in cell {cells}."
    if node is root:
        return f"{choice} So with best play {ENDINGS[node.value]}."
    path = node.board.moves[len(root.board.moves) :]
    moves = listing([f"{node.board.mark_at(cell)} at {cell}" for cell in path])
    return f"After {moves}, {choice} So {value} rises."
