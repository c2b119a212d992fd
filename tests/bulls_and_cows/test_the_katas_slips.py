import msgspec

from games.bulls_and_cows.exercises.kata.testing import Result
from games.workshop.exercises import offered
from tests.workshop.judging import judge

SLIPS = {
    'answer("1234", "5678") == (0, 0)': "Put `assert` before it",
    'answer("1234", "5678") == 0, 0': "Put `assert` before it",
    'assert(answer("1234", "5678") == (3, 0), "oops")': "can never fail",
    'assert answer("1234", "5678") == 0, 0': "brackets around the two numbers",
}


def failures(checks):
    kata = offered()["kata"]
    tests = "".join(f"def test_it():\n    {check}\n" for check in checks)
    verdict = judge(kata, f"def answer(secret, guess):\n    return 0, 0\n{tests}")
    results = msgspec.convert(verdict.facts["tests"], list[Result])
    return [result.failure and kata.say(result.failure) for result in results]


def test_a_check_that_cannot_fail_or_cannot_pass_says_why_at_its_line():
    for index, (said, words) in enumerate(zip(failures(SLIPS), SLIPS.values(), strict=True)):
        assert said.startswith(f"Line {4 + 2 * index}: ")
        assert words in said


def test_sound_checks_are_left_alone():
    checks = [
        'assert(answer("1234", "5678") == (0, 0))',
        'assert answer("1234", "5678")[0] == 0, "no bulls"',
        'answer("1234", "5678")',
    ]
    assert failures(checks) == [None] * 3
