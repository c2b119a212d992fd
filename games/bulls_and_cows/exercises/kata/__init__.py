"""The kata: write `answer` and its tests, test first."""

from pathlib import Path

from games.bulls_and_cows.exercises.kata import judging
from games.bulls_and_cows.exercises.kata.wording import GOALS, SENTENCES
from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop import functions, mistakes
from games.workshop.exercise import Exercise, Finding, Verdict


class Kata(Exercise):
    slug = "kata"
    title = phrase("The Bulls and Cows kata")
    summary = phrase("Teach the computer to count bulls and cows, one test at a time.")
    goals = GOALS
    # Tests in a file of their own import it, and that file is then the one to judge.
    defines = r"^def answer\b|^from \w+ import .*\banswer\b"
    completions = {
        "answer": phrase("answer(secret, guess) returns (bulls, cows)"),
        "secret": phrase('four different digits, such as "1234"'),
        "guess": phrase('text, such as "0395"'),
        "assert": phrase("fails the test unless what follows is true"),
        "ValueError": phrase("the error for a guess of the wrong length"),
        "pytest.raises": phrase("with pytest.raises(ValueError): expects an error"),
    }
    folder = Path(__file__).parent
    template = "bulls_and_cows/exercises/kata.html"

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return functions.in_child(judging.judge, source, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return mistakes.say(finding, SENTENCES)
