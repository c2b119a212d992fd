"""Minimax on a tree, told one step at a time from the leaves up."""

from collections.abc import Sequence
from typing import NamedTuple

from games.common.phrases import all_of, joined, one_of, phrase
from games.tic_tac_toe.rules import Mark
from games.tic_tac_toe.tree import Node

SIGNED = {1: "+1", 0: "0", -1: "−1"}
_ENDINGS = {
    1: phrase("The game is over, and X wins. So this position is worth +1."),
    0: phrase("The game is over, and it is a tie. So this position is worth 0."),
    -1: phrase("The game is over, and O wins. So this position is worth −1."),
}
_CONCLUSIONS = {
    1: phrase("So with best play X wins."),
    0: phrase("So with best play it is a tie."),
    -1: phrase("So with best play O wins."),
}
_AT_THE_ROOT = {
    "forced": phrase("%(mark)s can only take cell %(cells)s, which is worth %(value)s."),
    "level": phrase("%(mark)s has nothing to choose between: every move is worth %(value)s."),
    Mark.X: phrase("X takes the highest of %(values)s. That is %(value)s, in cell %(cells)s."),
    Mark.O: phrase("O takes the lowest of %(values)s. That is %(value)s, in cell %(cells)s."),
}
_BELOW = {
    "forced": phrase(
        "After %(moves)s, %(mark)s can only take cell %(cells)s, which is worth %(value)s."
    ),
    "level": phrase(
        "After %(moves)s, %(mark)s has nothing to choose between: every move is worth %(value)s."
    ),
    Mark.X: phrase(
        "After %(moves)s, X takes the highest of %(values)s. That is %(value)s, in cell %(cells)s."
    ),
    Mark.O: phrase(
        "After %(moves)s, O takes the lowest of %(values)s. That is %(value)s, in cell %(cells)s."
    ),
}


class Step(NamedTuple):
    text: str
    nodes: Sequence[Node] = ()  # The nodes that get their values in this step.


def walkthrough(root: Node) -> list[Step]:
    if not root.replies:
        return [Step(_ENDINGS[root.value], [root])]
    nodes = [node for level in reversed(root.levels()) for node in level]
    steps = [Step(_introduction(root))]
    if finished := [node for node in nodes if node.board.outcome]:
        text = phrase(
            "Finished games are easy to score: +1 if X has won, −1 if O has, and 0 for a tie."
        )
        steps.append(Step(text, finished))
    if cut_off := [node for node in nodes if node.is_cut_off]:
        text = phrase(
            "Below a dashed line the game goes on. These values have risen from the games down "
            "there. Open a board to see how."
        )
        steps.append(Step(text, cut_off))
    return steps + [Step(_choice(node, root), [node]) for node in nodes if node.replies]


def _introduction(root: Node) -> str:
    ways = phrase("The game can go on in only one way.")
    if root.games > 1:
        ways = phrase("The game can go on in %(games)s ways.", games=root.games)
    question = phrase(
        "Who wins if both sides play their best? Minimax finds out from the bottom of the tree up."
    )
    return joined(" ", [ways, question])


def _choice(node: Node, root: Node) -> str:
    board, value = node.board, SIGNED[node.value]
    is_level = len(node.best_replies) == len(node.replies)
    kind = "forced" if len(board.legal_moves) == 1 else "level" if is_level else board.turn
    path = board.moves[len(root.board.moves) :]
    choice = (_BELOW if path else _AT_THE_ROOT)[kind].fill(
        mark=board.turn,
        value=value,
        values=all_of(SIGNED[each] for each in sorted({reply.value for reply in node.replies})),
        cells=one_of(sorted(cell for reply in node.best_replies for cell in reply.cells)),
        moves=all_of(phrase("%(mark)s at %(cell)s", mark=board.mark_at(n), cell=n) for n in path),
    )
    result = phrase("So %(value)s rises.", value=value) if path else _CONCLUSIONS[node.value]
    return joined(" ", [choice, result])
