"""One game for Try."""

from games.bulls_and_cows.exercises.guessing.bot import Bot, describe
from games.sandbox import Source
from games.workshop.trial import Outcome


def play(source: Source, secret: str) -> Outcome:
    """In a child process."""
    with Bot(source) as bot:
        if bot.problem:
            return Outcome(problem=bot.problem)
        printed, replies = bot.printed, bot.play(secret, {})
    facts = {
        "secret": secret,
        "calls": describe(secret, replies),
        "is_cracked": replies[-1].value == secret,
        "printed": printed,
    }
    return Outcome(facts, problem=replies[-1].problem)
