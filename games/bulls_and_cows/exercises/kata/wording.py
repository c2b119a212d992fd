"""What the kata says: its goals, their hints, and a sentence for each finding."""

from games.common.phrases import phrase
from games.workshop.exercise import Goal, with_example

_COUNTING = """\
for place in range(4):
    if guess[place] == secret[place]:
        bulls = bulls + 1
"""

_REFUSING = """\
if len(guess) < 4:
    raise ValueError("too short")
"""

_TESTING_AN_ERROR = """\
def test_too_short():
    with pytest.raises(ValueError, match="short"):
        answer("1234", "123")
"""

GOALS = (
    Goal(
        "bulls",
        phrase("Count the bulls"),
        phrase("A bull is a digit of the guess that is in the same place in the secret."),
        (
            phrase(
                "Compare the two codes place by place. `secret[0]` is the secret’s first digit."
            ),
            phrase(
                "`for place in range(4):` repeats the lines under it, with `place` as 0, 1, 2 and "
                "3."
            ),
            with_example(phrase("Before the `return`:"), _COUNTING),
        ),
    ),
    Goal(
        "cows",
        phrase("Count the cows"),
        phrase("A cow is a digit of the guess that is in the secret, but in another place."),
        (
            phrase(
                'Write a test first, and see it fail: `answer("1234", "5167")` should be `(0, 1)`.'
            ),
            phrase("`guess[place] in secret` is true if the secret has that digit anywhere."),
            phrase(
                "A bull is not also a cow. After your `if`, add `elif guess[place] in secret:`."
            ),
        ),
    ),
    Goal(
        "errors",
        phrase("Refuse a bad guess"),
        phrase(
            "Raise `ValueError`, with one message for a guess that is too short and another for "
            "one that is too long."
        ),
        (
            phrase("`len(guess)` is the number of characters. Check it before you count anything."),
            phrase('`raise ValueError("some words")` stops the function with an error.'),
            with_example(
                phrase("At the top of `answer`:"),
                _REFUSING,
                phrase("Then do the same for a long guess."),
            ),
        ),
    ),
    Goal(
        "tests",
        phrase("Catch our mistakes"),
        phrase(
            "We run your tests on wrong versions of `answer`. Each must make one of your tests "
            "fail."
        ),
        (
            phrase(
                "Think of a guess that the wrong version would answer wrongly, and test the right "
                "answer to it."
            ),
            phrase(
                "Try the edges: four bulls, four cows, a mix of both, and a code that starts with "
                "0."
            ),
            with_example(
                phrase(
                    "Test each error and its message, with `import pytest` at the top of your file:"
                ),
                _TESTING_AN_ERROR,
            ),
        ),
    ),
)

_MISTAKES = {
    "no bulls": phrase("Your tests all pass on a version that never finds a bull."),
    "no cows": phrase("Your tests all pass on a version that never finds a cow."),
    "swapped": phrase("Your tests all pass on a version that swaps the bulls and the cows."),
    "bulls as cows": phrase("Your tests all pass on a version that counts each bull as a cow too."),
    "skips first": phrase(
        "Your tests all pass on a version that misses a bull in the first place."
    ),
    "skips last": phrase("Your tests all pass on a version that misses a bull in the last place."),
    "one cow": phrase("Your tests all pass on a version that stops counting cows after the first."),
    "refuses zero": phrase(
        "Your tests all pass on a version that refuses a code that starts with 0."
    ),
    "takes short": phrase(
        "Your tests all pass on a version that accepts a guess that is too short."
    ),
    "takes long": phrase("Your tests all pass on a version that accepts a guess that is too long."),
    "one message": phrase(
        "Your tests all pass on a version that gives your “too short” message for a long guess too."
    ),
}
SENTENCES = {f"got through: {name}": sentence for name, sentence in _MISTAKES.items()} | {
    "not a pair": phrase(
        '`answer("%(secret)s", "%(guess)s")` returned `%(shown)s`. It must return two whole '
        "numbers, as in `return bulls, cows`."
    ),
    "wrong bulls": phrase(
        '`answer("%(secret)s", "%(guess)s")` returned `%(shown)s`. The bulls come first, and '
        "should be %(bulls)s."
    ),
    "wrong cows": phrase(
        '`answer("%(secret)s", "%(guess)s")` returned `%(shown)s`. The cows come second, and '
        "should be %(cows)s."
    ),
    "not refused": phrase(
        '`answer("%(secret)s", "%(guess)s")` returned `%(shown)s`. That guess does not have 4 '
        "digits, so it should raise `ValueError`."
    ),
    "wrong error": phrase(
        '`answer("%(secret)s", "%(guess)s")` stopped with `%(error)s`. Check the length of the '
        "guess first, and raise `ValueError`."
    ),
    "same message": phrase(
        "A short guess and a long one both get the message “%(message)s”. Say which it is."
    ),
    "no tests": phrase("There are no tests. A test is a function whose name starts with `test_`."),
    "too many tests": phrase("A file may have up to %(limit)s tests."),
    "red": phrase("Your tests must pass first, and `%(name)s` fails."),
    "fails when right": phrase(
        "`%(name)s` fails on a right version of `answer`. Check what it expects."
    ),
    "compared": phrase(
        "This `assert` failed. The left side was `%(left)s`, and the right side `%(right)s`."
    ),
    "failed": phrase("This `assert` failed."),
    "no assert": phrase("This comparison checks nothing. Put `assert` before it."),
    "assert in brackets": phrase("This `assert` can never fail. Take away the outer brackets."),
    "pair without brackets": phrase("Put brackets around the two numbers, as in `== (1, 0)`."),
    "failed with": phrase("This check failed: %(message)s"),
    "not raised": phrase("This should have raised `%(name)s`, and did not."),
    "test with parameters": phrase("A test takes no parameters. Leave its brackets empty."),
}
