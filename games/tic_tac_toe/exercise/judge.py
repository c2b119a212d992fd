"""Plays a bot against every line of play, as X and as O.

A bot's move depends only on the position, so each position is asked once, and the moves make a
table. The goals are then facts about that table.
"""

from collections import deque
from collections.abc import Iterator, Mapping

from games.sandbox import Source
from games.tic_tac_toe.analysis import Verdict as Result
from games.tic_tac_toe.analysis import cell_values
from games.tic_tac_toe.exercise.bot import Bot, cell_of
from games.tic_tac_toe.exercise.goals import GOALS
from games.tic_tac_toe.rules import CELLS, LINES, Board, Mark
from games.workshop.exercise import Finding, Verdict
from games.workshop.players import SLICE_SECONDS, failed

MAX_SECONDS = 120  # for all positions. Textbook minimax takes 5 to 20.

Table = Mapping[str, int]  # The bot's cell, by position.
Case = tuple[Board, str, dict[str, object]]  # A position, and a finding's code and facts.


def judge(source: Source, so_far: Verdict | None) -> Verdict:
    """One slice, in a child process."""
    table = dict(so_far.facts["table"]) if so_far else {}
    earlier_seconds = so_far.facts["seconds"] if so_far else 0
    boards = []
    with Bot(source) as bot:
        if bot.problem:
            return Verdict(bot.problem, starts=False)
        pause_at = bot.seconds_used + SLICE_SECONDS
        # O comes first, since an endless loop on the empty board takes longest to find.
        for mark in (Mark.O, Mark.X):
            for board in _turns(table, mark):
                boards.append(board)
                if _key(board) in table:
                    continue
                seconds = earlier_seconds + bot.seconds_used
                if seconds > MAX_SECONDS:
                    return Verdict(Finding("too slow in all", {"seconds": MAX_SECONDS}))
                if bot.seconds_used > pause_at:
                    return Verdict(facts={"table": table, "seconds": seconds}, is_final=False)
                reply = bot.move(board)
                if reply.problem:
                    return failed(reply.problem, is_illegal=bool(reply.shown))
                table[_key(board)] = cell_of(reply)
        faults = _faults(table, boards)
        missed = {goal: _with_prints(bot, *fault) for goal, fault in faults.items()}
    return Verdict(reached=[goal.name for goal in GOALS if goal.name not in missed], missed=missed)


def _turns(table: Table, mark: Mark) -> Iterator[Board]:
    """Each position in which the bot can be to move, earliest first.

    The table needs a position's move only once that has been yielded.
    """
    waiting = deque([Board()] if mark is Mark.X else map(Board().play, CELLS))
    seen = set()
    while waiting:
        board = waiting.popleft()
        if (position := _key(board)) not in seen and not board.outcome:
            seen.add(position)
            yield board
            after = board.play(table[position])
            waiting.extend(map(after.play, after.legal_moves))


def _key(board: Board) -> str:
    return "".join(map(str, sorted(board.moves[::2]) + sorted(board.moves[1::2])))


def _faults(table: Table, boards: list[Board]) -> dict[str, Case]:
    """For each goal that is missed, the earliest case."""
    faults: dict[str, Case] = {}
    for board in sorted(boards, key=lambda board: len(board.moves)):
        cell = table[_key(board)]
        wins, threats = _winning_cells(board, board.turn), _winning_cells(board, board.turn.other)
        if wins and cell not in wins and "wins" not in faults:
            code = "put off a win" if _always_wins(table, board) else "missed a win"
            faults["wins"] = board, code, _choice(cell, wins)
        if threats and not wins and cell not in threats:
            faults.setdefault("blocks", (board, "missed a block", _choice(cell, threats)))
        after = board.play(cell)
        losses = [each for each in threats if each in after.legal_moves]
        if losses and "unbeatable" not in faults:
            faults["unbeatable"] = _losing_move(after.play(losses[0]))
    return faults


def _winning_cells(board: Board, mark: Mark) -> list[int]:
    own = set(board.moves[mark is Mark.O :: 2])
    lacking = [set(line) - own for line in LINES]
    return sorted({cell for cells in lacking if len(cells) == 1 for cell in cells} - {*board.moves})


def _always_wins(table: Table, board: Board) -> bool:
    """Whether the bot, which is to move, goes on to win whatever the replies."""
    after = board.play(table[_key(board)])
    if after.outcome:
        return bool(after.outcome.winner)
    replies = map(after.play, after.legal_moves)
    return all(not reply.outcome and _always_wins(table, reply) for reply in replies)


def _losing_move(game: Board) -> Case:
    """The last move that the bot made while it could still avoid the loss.

    There is one, since no first move of the opponent forces a win.
    """
    for count in range(len(game.moves) - 2, -1, -2):
        board = Board(game.moves[:count])
        if safe := [c for c, value in cell_values(board).items() if value.verdict >= Result.TIE]:
            break
    facts = {"game": game.moves, "mark": board.turn.value, "number": count + 1}
    return board, "lost", facts | _choice(game.moves[count], safe)


def _choice(cell: int, better: list[int]) -> dict[str, object]:
    """As the bot numbers the cells."""
    return {"cell": cell - 1, "better": better[0] - 1}


def _with_prints(bot: Bot, board: Board, code: str, facts: dict[str, object]) -> Finding:
    """Asks again, which costs less than to store the prints of every position."""
    reply = bot.move(board)
    return Finding(code, facts | {"moves": board.moves, "printed": reply.printed}, reply.line)
