"""The goals, with their hints."""

from games.common.phrases import phrase
from games.workshop.exercise import Goal, with_example

_FITS = """\
def fits(secret, history):
    for code, bulls, cows in history:
        if answer(secret, code) != (bulls, cows):
            return False
    return True
"""

_GROUPS = """\
def cost(code, secrets):
    groups = {}
    for secret in secrets:
        result = answer(secret, code)
        groups[result] = groups.get(result, 0) + 1
    total = 0
    for size in groups.values():
        total += size * size
    return total
"""

GOALS = (
    Goal(
        "legal",
        phrase("Play by the rules"),
        phrase('Always return four different digits, as text: `"0395"`.'),
        (
            phrase(
                'A guess is text, since a number cannot start with 0. Write `"0395"`, with the '
                "quotes."
            ),
            phrase('To make text from a list of digits, use `"".join(["0", "3", "9", "5"])`.'),
            phrase(
                "The first time, `history` is empty, so `history[-1]` fails. Start with `if "
                'len(history) == 0:` and `return "0123"`.'
            ),
        ),
    ),
    Goal(
        "cracks",
        phrase("Crack every secret"),
        phrase("Find each of our 100 secrets within 40 guesses."),
        (
            phrase(
                'Each answer rules out most codes. If `"0123"` got no bulls and no cows, can the '
                'secret be `"0124"`?'
            ),
            phrase(
                "To test a code, pretend that it is the secret. Would each of your earlier guesses "
                "have got the bulls and cows that it really got? The starter’s `answer(secret, "
                "code)` works them out."
            ),
            with_example(
                phrase("Put this above `guess`:"),
                _FITS,
                phrase(
                    "Then let `guess` go through `CODES`, and return the first for which "
                    "`fits(code, history)`."
                ),
            ),
        ),
    ),
    Goal(
        "average-6",
        phrase("Six guesses on average"),
        phrase("Take at most 6 guesses on average, on the same 100 secrets."),
        (
            phrase(
                "Look at the game that took longest. Was there a guess that the earlier answers "
                "had already ruled out?"
            ),
            phrase(
                "Check a code against every answer in `history`, not only the last, and against "
                "both the bulls and the cows."
            ),
            phrase(
                "Use no fixed guesses after the first. Always guess a code that fits all the "
                "answers so far. That takes about 5.6 guesses."
            ),
        ),
    ),
    Goal(
        "plans-ahead",
        phrase("Plan ahead"),
        phrase(
            "Take at most 5.4 guesses on average, on 1,000 other secrets. The first code that fits "
            "is not good enough."
        ),
        (
            phrase(
                "Many codes fit, but some teach you more than others. A good guess leaves few "
                "secrets, whatever its answer is."
            ),
            phrase(
                "Make a list of all the secrets that fit. To rate a guess, sort them into groups "
                "by the answer that it would get. Many small groups are better than a few big ones."
            ),
            with_example(
                phrase(
                    "A secret in a group of 10 leaves 10, and there are 10 such secrets. So add up "
                    "the squares of the groups’ sizes:"
                ),
                _GROUPS,
            ),
            phrase(
                "Return the code with the lowest cost. Rating them all is slow, and 20 are enough: "
                "`random.sample(secrets, min(20, len(secrets)))`, after `import random`."
            ),
        ),
    ),
)
