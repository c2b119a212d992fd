"""What the pages say of a game and of its moves."""

from collections.abc import Iterable

from games.common.phrases import joined, one_of, phrase
from games.tic_tac_toe.analysis import Verdict, cell_values
from games.tic_tac_toe.models import Concession, Game
from games.tic_tac_toe.review import Fault, Step
from games.tic_tac_toe.rules import Board, Mark

_HEADINGS = {
    None: phrase("Move %(number)s of %(total)s"),
    Fault.LOST_THE_GAME: phrase("Move %(number)s lost the game"),
    Fault.RISKED_A_LOSS: phrase("Move %(number)s risked a loss"),
    Fault.MISSED_A_WIN: phrase("Move %(number)s missed a win"),
}
_MOVES = {
    Verdict.WIN: phrase(
        "%(name)s (%(mark)s) took cell %(cell)s: with best play, a win in %(moves)s."
    ),
    Verdict.TIE: phrase(
        "%(name)s (%(mark)s) took cell %(cell)s: with best play, a tie in %(moves)s."
    ),
    Verdict.LOSS: phrase(
        "%(name)s (%(mark)s) took cell %(cell)s: with best play, a loss in %(moves)s."
    ),
}
_CONCEDED_LEVEL = {
    "resigned": phrase("No move lost the game: %(name)s resigned while it was level."),
    "forfeited": phrase("No move lost the game: %(name)s forfeited while it was level."),
}
_CONCEDED_AHEAD = {
    "resigned": phrase("No move lost the game: %(name)s resigned while ahead."),
    "forfeited": phrase("No move lost the game: %(name)s forfeited while ahead."),
}
_YOU_CONCEDED = {"resigned": phrase("You resigned."), "forfeited": phrase("You forfeited.")}
_CONCEDED = {"resigned": phrase("%(name)s resigned."), "forfeited": phrase("%(name)s forfeited.")}


def status(game: Game, own_marks: list[Mark]) -> str:
    """Says "you" only to someone who plays one mark and not the other."""
    if game.is_waiting:
        return phrase("Waiting for your friend") if own_marks else phrase("A seat is free")
    turn = game.board.turn
    if game.waits_for_bot:
        return phrase("%(name)s is thinking…", name=game.name(turn))
    if not game.is_over:
        if own_marks == [turn]:
            return phrase("Your turn (%(mark)s)", mark=turn)
        return phrase("%(name)s’s turn (%(mark)s)", name=game.seat(turn).name, mark=turn)
    if (winner := game.winner) is None:
        return phrase("Time is up") if game.concession else phrase("It’s a tie")
    return _victory(game, own_marks, winner, game.name(winner), game.concession)


def longest_statuses(game: Game, own_marks: list[Mark]) -> list[str]:
    """The page keeps room for these, so that the board never moves."""
    longest = Concession.FORFEITED if game.room_id else Concession.RESIGNED
    return [_victory(game, own_marks, mark, game.seat(mark).name, longest) for mark in Mark]


def _victory(game: Game, own_marks: list[Mark], winner: Mark, name: str, concession: str) -> str:
    victory = phrase("You win!") if own_marks == [winner] else phrase("%(name)s wins!", name=name)
    if not concession:
        return victory
    reasons = _YOU_CONCEDED if own_marks == [winner.other] else _CONCEDED
    return joined(" ", [reasons[concession].fill(name=game.seat(winner.other).name), victory])


def news(board: Board, cells: Iterable[int]) -> str:
    """Each sentence ends with a space, since the status follows."""
    said = (phrase("%(mark)s in cell %(cell)s.", mark=board.mark_at(n), cell=n) for n in cells)
    return joined(" ", [*said, ""])


def last_result(last: Game, visitor: str) -> str:
    """How the last game ended, since a quick rematch can hide that from the other player."""
    if (winner := last.winner) is None:
        return phrase("The last game was a tie.")
    if last.marks_of(visitor) == [winner]:
        if last.concession:
            return phrase("You won the last game by resignation.")
        return phrase("You won the last game.")
    if last.concession:
        return phrase("%(name)s won the last game by resignation.", name=last.name(winner))
    return phrase("%(name)s won the last game.", name=last.name(winner))


def heading(step: Step, total: int) -> str:
    return _HEADINGS[step.fault].fill(number=step.number, total=total)


def comment(game: Game, step: Step) -> str:
    name, value = game.name_at(step.mark, step.number), step.value
    move = _MOVES[value.verdict].fill(name=name, mark=step.mark, cell=step.cell, moves=value.moves)
    if step.cell in step.best_cells:
        return joined(" ", [move, phrase("That was a best move.")])
    return joined(" ", [move, phrase("Best was cell %(cells)s.", cells=one_of(step.best_cells))])


def summary(game: Game, losing: Step | None) -> str:
    if losing:
        return phrase("Move %(number)s decided it.", number=losing.number)
    if (winner := game.winner) is None:
        return phrase("No move lost the game.")
    best = max(value.verdict for value in cell_values(game.board).values())
    reasons = _CONCEDED_LEVEL if best is Verdict.TIE else _CONCEDED_AHEAD
    return reasons[game.concession].fill(name=game.seat(winner.other).name)
