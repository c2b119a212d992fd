"""The goals, with their hints."""

from games.workshop.exercise import Goal

_FITS = """Put this above `guess`:
```
def fits(secret, history):
    for code, bulls, cows in history:
        if answer(secret, code) != (bulls, cows):
            return False
    return True
```
Then let `guess` go through `CODES`, and return the first for which `fits(code, history)`."""

_GROUPS = """A secret in a group of 10 leaves 10, and there are 10 such secrets. So add up the \
squares of the groups' sizes:
```
def cost(code, secrets):
    groups = {}
    for secret in secrets:
        result = answer(secret, code)
        groups[result] = groups.get(result, 0) + 1
    total = 0
    for size in groups.values():
        total += size * size
    return total
```"""

GOALS = (
    Goal(
        "legal",
        "Play by the rules",
        'Always return four different digits, as text: `"0395"`.',
        (
            'A guess is text, since a number cannot start with 0. Write `"0395"`, with the quotes.',
            'To make text from a list of digits, use `"".join(["0", "3", "9", "5"])`.',
            "The first time, `history` is empty, so `history[-1]` fails. Start with "
            '`if len(history) == 0:` and `return "0123"`.',
        ),
    ),
    Goal(
        "cracks",
        "Crack every secret",
        "Find each of our 100 secrets within 40 guesses.",
        (
            'Each answer rules out most codes. If `"0123"` got no bulls and no cows, can the '
            'secret be `"0124"`?',
            "To test a code, pretend that it is the secret. Would each of your earlier guesses "
            "have got the bulls and cows that it really got? The starter's `answer(secret, code)` "
            "works them out.",
            _FITS,
        ),
    ),
    Goal(
        "average-6",
        "Six guesses on average",
        "Take at most 6 guesses on average, on the same 100 secrets.",
        (
            "Look at the game that took longest. Was there a guess that the earlier answers had "
            "already ruled out?",
            "Check a code against every answer in `history`, not only the last, and against both "
            "the bulls and the cows.",
            "Use no fixed guesses after the first. Always guess a code that fits all the answers "
            "so far. That takes about 5.6 guesses.",
        ),
    ),
    Goal(
        "plans-ahead",
        "Plan ahead",
        "Take at most 5.4 guesses on average, on 1,000 other secrets. "
        "The first code that fits is not good enough.",
        (
            "Many codes fit, but some teach you more than others. A good guess leaves few "
            "secrets, whatever its answer is.",
            "Make a list of all the secrets that fit. To rate a guess, sort them into groups by "
            "the answer that it would get. Many small groups are better than a few big ones.",
            _GROUPS,
            "Return the code with the lowest cost. Rating them all is slow, and 20 are enough: "
            "`random.sample(secrets, min(20, len(secrets)))`, after `import random`.",
        ),
    ),
)
