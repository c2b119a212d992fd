from pathlib import Path

from games.bulls_and_cows.exercises.guessing.goals import GOALS
from games.bulls_and_cows.exercises.guessing.judge import judge
from games.bulls_and_cows.exercises.guessing.trial import Try
from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop import functions, mistakes
from games.workshop.exercise import Exercise, Finding, Verdict

_SENTENCES = {
    "number for a code": phrase(
        '`guess` returned the number %(answer)s. Return text, in quotes, such as `"0395"`, since a '
        "number cannot start with 0."
    ),
    "list for a code": phrase(
        '`guess` returned `%(answer)s`. Return one piece of text, such as `"0395"`. '
        '`"".join(map(str, digits))` makes that from a list of digits.'
    ),
    "not a code": phrase(
        '`guess` returned `%(answer)s`. Return four digits as text, such as `"0395"`.'
    ),
    "not digits": phrase(
        "`guess` returned `%(answer)s`. Use only the digits 0 to 9, with no spaces."
    ),
    "wrong length": phrase("`guess` returned `%(answer)s`, but a guess has exactly four digits."),
    "repeated digit": phrase(
        "`guess` returned `%(answer)s`, but all four digits must be different."
    ),
    "not cracked": phrase(
        "Your bot had not found the secret %(secret)s after %(guesses)s guesses."
    ),
    "too many guesses": phrase(
        "Your bot took %(average)s guesses on average. The secret %(secret)s took longest: "
        "%(guesses)s guesses."
    ),
    "not planning ahead": phrase(
        "Your bot took %(average)s guesses on average, on %(games)s of the other secrets. Of the "
        "first 100, the secret %(secret)s took longest: %(guesses)s guesses."
    ),
    "too slow in all": phrase(
        "Your bot used up its %(seconds)s seconds after %(games)s games. Try fewer codes for each "
        "guess. If it keeps nothing between calls, games that start alike share their work."
    ),
}


class BullsAndCows(Exercise):
    slug = "bulls-and-cows"
    title = phrase("Bulls and Cows")
    summary = phrase(
        "Write one function that makes the next guess, and crack secrets in ever fewer."
    )
    goals = GOALS
    defines = r"^def guess\b"
    completions = {
        "guess": phrase('guess(history): returns text, such as "0395"'),
        "history": phrase("a list of (guess, bulls, cows), oldest first"),
        "bulls": phrase("right digits in the right place"),
        "cows": phrase("right digits in another place"),
        "CODES": phrase("the starter’s list of all 5,040 codes"),
        "answer": phrase("the starter’s answer(secret, code): returns (bulls, cows)"),
        "random.choice": phrase("random.choice(codes): one of them, by chance"),
        "random.sample": phrase("random.sample(codes, 20): so many of them, by chance"),
    }
    folder = Path(__file__).parent
    template = "bulls_and_cows/exercises/guessing.html"
    trials = {"try": Try()}

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return functions.in_child(judge, source, so_far, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return mistakes.say(finding, _SENTENCES)
