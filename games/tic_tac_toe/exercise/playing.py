"""One game for Try, against the computer or another version of the bot."""

from contextlib import ExitStack
from random import Random

from games.sandbox import Source
from games.tic_tac_toe.computer import Level, choices
from games.tic_tac_toe.exercise.bot import Bot, cell_of
from games.tic_tac_toe.rules import Board, Mark
from games.workshop.trial import Outcome


def play(source: Source, mark: Mark, opponent: Level | Source, seed: int) -> Outcome:
    """In a child process. The game ends early if either bot fails."""
    board, random, problem = Board(), Random(seed), None
    calls = []
    with ExitStack() as stack:
        bot = stack.enter_context(Bot(source))
        if bot.problem:
            return Outcome(problem=bot.problem)
        printed = bot.printed
        other = opponent if isinstance(opponent, Level) else stack.enter_context(Bot(opponent))
        while not board.outcome:
            player = bot if board.turn is mark else other
            if isinstance(player, Level):
                board = board.play(random.choice(choices(board, player)))
                continue
            reply = player.move(board)
            if player is bot:
                calls.append({"seconds": reply.seconds, "printed": reply.printed})
                problem = reply.problem
            if reply.problem:
                break
            board = board.play(cell_of(reply))
    return Outcome({"moves": board.moves, "calls": calls, "printed": printed}, problem=problem)
