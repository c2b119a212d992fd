from pathlib import Path

from games.bulls_and_cows.exercises.guessing.goals import GOALS
from games.bulls_and_cows.exercises.guessing.judge import judge
from games.bulls_and_cows.exercises.guessing.trial import Try
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop import functions, mistakes
from games.workshop.exercise import Exercise, Finding, Verdict

_SENTENCES = {
    "number for a code": (
        '`guess` returned the number {answer}. Return text, in quotes, such as `"0395"`, '
        "since a number cannot start with 0."
    ),
    "list for a code": (
        '`guess` returned `{answer}`. Return one piece of text, such as `"0395"`. '
        '`"".join(map(str, digits))` makes that from a list of digits.'
    ),
    "not a code": '`guess` returned `{answer}`. Return four digits as text, such as `"0395"`.',
    "not digits": "`guess` returned `{answer}`. Use only the digits 0 to 9, with no spaces.",
    "wrong length": "`guess` returned `{answer}`, but a guess has exactly four digits.",
    "repeated digit": "`guess` returned `{answer}`, but all four digits must be different.",
    "not cracked": "Your bot had not found the secret {secret} after {guesses} guesses.",
    "too many guesses": (
        "Your bot took {average} guesses on average. The secret {secret} took longest: "
        "{guesses} guesses."
    ),
    "not planning ahead": (
        "Your bot took {average} guesses on average, on {games} of the other secrets. Of the "
        "first 100, the secret {secret} took longest: {guesses} guesses."
    ),
    "too slow in all": (
        "Your bot used up its {seconds} seconds after {games} games. Try fewer codes for each "
        "guess. If it keeps nothing between calls, games that start alike share their work."
    ),
}


class BullsAndCows(Exercise):
    slug = "bulls-and-cows"
    title = "Bulls and Cows"
    summary = "Write one function that makes the next guess, and crack secrets in ever fewer."
    goals = GOALS
    defines = r"^def guess\b"
    completions = {
        "guess": 'guess(history): returns text, such as "0395"',
        "history": "a list of (guess, bulls, cows), oldest first",
        "bulls": "right digits in the right place",
        "cows": "right digits in another place",
        "CODES": "the starter's list of all 5,040 codes",
        "answer": "the starter's answer(secret, code): returns (bulls, cows)",
        "random.choice": "random.choice(codes): one of them, by chance",
        "random.sample": "random.sample(codes, 20): so many of them, by chance",
    }
    folder = Path(__file__).parent
    template = "bulls_and_cows/exercises/guessing.html"
    image = functions.IMAGE
    trials = {"try": Try()}

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return functions.in_child(judge, source, so_far, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return mistakes.say(finding, _SENTENCES)
