"""Asks a file for its move. A bot numbers the cells from 0, and the rules from 1."""

from msgspec.structs import replace

from games.common.processes import Heartbeat
from games.sandbox import Source
from games.tic_tac_toe.rules import CELLS, Board
from games.workshop.exercise import Finding
from games.workshop.functions import MAX_SECONDS, Reply, in_child
from games.workshop.players import Player

# For each move of a game. A search of the whole game needs the most for the first two, and an
# endless loop should be found soon. Textbook minimax takes 2 to 8 seconds, and then a ninth of it.
SECONDS = (40, 6, *[MAX_SECONDS] * 7)


class Bot(Player):
    def __init__(self, source: Source) -> None:
        super().__init__(source, "move", ("board", "mark"))

    def move(self, board: Board) -> Reply:
        """Without a problem, its value is a free cell, as the bot numbers them."""
        self.restart()
        if self.problem:
            return Reply(problem=self.problem)
        cells = marks(board)
        reply = self.ask(cells, board.turn.value, seconds=SECONDS[len(board.moves)])
        if not (problem := reply.problem or _broken_rule(reply, cells)):
            return reply
        facts = {**problem.facts, "moves": board.moves, "printed": reply.printed}
        return reply._replace(problem=replace(problem, facts=facts))


def marks(board: Board) -> list[str]:
    """The board as a bot gets it."""
    return [str(board.mark_at(cell) or "") for cell in CELLS]


def cell_of(reply: Reply) -> int:
    """A legal move, as the rules number it."""
    assert isinstance(reply.value, int)
    return reply.value + 1


def ask_move(source: Source, board: Board, heartbeat: Heartbeat) -> int | Finding:
    """The move that the judge saw in this position, as the rules number it."""
    reply = in_child(_move, source, board, heartbeat=heartbeat)
    return reply.problem or cell_of(reply)


def _move(source: Source, board: Board) -> Reply:
    with Bot(source) as bot:
        return bot.move(board)


def _broken_rule(reply: Reply, cells: list[str]) -> Finding | None:
    facts: dict[str, object] = {"answer": reply.shown}
    match reply.value:
        case bool():
            code = "truth for a cell"
        case int(cell) if cell not in range(len(cells)):
            code = "no such cell"
        case int(cell) if cells[cell]:
            code, facts = "taken cell", {"cell": cell, "holder": cells[cell]}
        case int():
            return None
        case float():
            code = "float for a cell"
        case str(text) if text.strip().isdecimal():
            code = "text for a cell"
        case [_, _]:
            code = "pair for a cell"
        case list():
            code = "list for a cell"
        case _:
            code = "not a cell"
    return Finding(code, facts, reply.line)
