"""What the kata says: its goals, their hints, and a sentence for each finding."""

from games.workshop.exercise import Goal

GOALS = (
    Goal(
        "bulls",
        "Count the bulls",
        "A bull is a digit of the guess that is in the same place in the secret.",
        (
            "Compare the two codes place by place. `secret[0]` is the secret’s first digit.",
            "`for place in range(4):` repeats the lines under it, with `place` as 0, 1, 2 and 3.",
            "Before the `return`:\n```\nfor place in range(4):\n"
            "    if guess[place] == secret[place]:\n        bulls = bulls + 1\n```",
        ),
    ),
    Goal(
        "cows",
        "Count the cows",
        "A cow is a digit of the guess that is in the secret, but in another place.",
        (
            'Write a test first, and see it fail: `answer("1234", "5167")` should be `(0, 1)`.',
            "`guess[place] in secret` is true if the secret has that digit anywhere.",
            "A bull is not also a cow. After your `if`, add `elif guess[place] in secret:`.",
        ),
    ),
    Goal(
        "errors",
        "Refuse a bad guess",
        "Raise `ValueError`, with one message for a guess that is too short and another for one "
        "that is too long.",
        (
            "`len(guess)` is the number of characters. Check it before you count anything.",
            '`raise ValueError("some words")` stops the function with an error.',
            'At the top of `answer`:\n```\nif len(guess) < 4:\n    raise ValueError("too short")'
            "\n```\nThen do the same for a long guess.",
        ),
    ),
    Goal(
        "tests",
        "Catch our mistakes",
        "We run your tests on wrong versions of `answer`. Each must make one of your tests fail.",
        (
            "Think of a guess that the wrong version would answer wrongly, and test the right "
            "answer to it.",
            "Try the edges: four bulls, four cows, a mix of both, and a code that starts with 0.",
            "Test each error and its message, with `import pytest` at the top of your file:\n```\n"
            'def test_too_short():\n    with pytest.raises(ValueError, match="short"):\n'
            '        answer("1234", "123")\n```',
        ),
    ),
)

_MISTAKES = {
    "no bulls": "Your tests all pass on a version that never finds a bull.",
    "no cows": "Your tests all pass on a version that never finds a cow.",
    "swapped": "Your tests all pass on a version that swaps the bulls and the cows.",
    "bulls as cows": "Your tests all pass on a version that counts each bull as a cow too.",
    "skips first": "Your tests all pass on a version that misses a bull in the first place.",
    "skips last": "Your tests all pass on a version that misses a bull in the last place.",
    "one cow": "Your tests all pass on a version that stops counting cows after the first.",
    "refuses zero": "Your tests all pass on a version that refuses a code that starts with 0.",
    "takes short": "Your tests all pass on a version that accepts a guess that is too short.",
    "takes long": "Your tests all pass on a version that accepts a guess that is too long.",
    "one message": (
        "Your tests all pass on a version that gives your “too short” message for a long guess too."
    ),
}
SENTENCES = {f"got through: {name}": sentence for name, sentence in _MISTAKES.items()} | {
    "not a pair": (
        '`answer("{secret}", "{guess}")` returned `{shown}`. It must return two whole numbers, '
        "as in `return bulls, cows`."
    ),
    "wrong bulls": (
        '`answer("{secret}", "{guess}")` returned `{shown}`. The bulls come first, and should be '
        "{bulls}."
    ),
    "wrong cows": (
        '`answer("{secret}", "{guess}")` returned `{shown}`. The cows come second, and should be '
        "{cows}."
    ),
    "not refused": (
        '`answer("{secret}", "{guess}")` returned `{shown}`. That guess does not have 4 digits, so '
        "it should raise `ValueError`."
    ),
    "wrong error": (
        '`answer("{secret}", "{guess}")` stopped with `{error}`. Check the length of the guess '
        "first, and raise `ValueError`."
    ),
    "same message": (
        "A short guess and a long one both get the message “{message}”. Say which it is."
    ),
    "no tests": "There are no tests. A test is a function whose name starts with `test_`.",
    "too many tests": "A file may have up to {limit} tests.",
    "red": "Your tests must pass first, and `{name}` fails.",
    "fails when right": "`{name}` fails on a right version of `answer`. Check what it expects.",
    "compared": "This `assert` failed. The left side was `{left}`, and the right side `{right}`.",
    "failed": "This `assert` failed.",
    "no assert": "This comparison checks nothing. Put `assert` before it.",
    "assert in brackets": "This `assert` can never fail. Take away the outer brackets.",
    "pair without brackets": "Put brackets around the two numbers, as in `== (1, 0)`.",
    "failed with": "This check failed: {message}",
    "not raised": "This should have raised `{name}`, and did not.",
    "test with parameters": "A test takes no parameters. Leave its brackets empty.",
}
