"""How a game stands, in words."""

from games.common.phrases import Phrase, plural

_ALONE = {
    "won": plural("Cracked in %(count)s guess", "Cracked in %(count)s guesses"),
    "gave up": plural("Gave up after %(count)s guess", "Gave up after %(count)s guesses"),
    "out of time": plural(
        "Out of time after %(count)s guess", "Out of time after %(count)s guesses"
    ),
    "open": plural("%(count)s guess so far", "%(count)s guesses so far"),
}
_WITH_HELP = {
    "won": plural(
        "Cracked in %(count)s guess, with help", "Cracked in %(count)s guesses, with help"
    ),
    "gave up": plural(
        "Gave up after %(count)s guess, with help", "Gave up after %(count)s guesses, with help"
    ),
    "out of time": plural(
        "Out of time after %(count)s guess, with help",
        "Out of time after %(count)s guesses, with help",
    ),
    "open": plural("%(count)s guess so far, with help", "%(count)s guesses so far, with help"),
}


def standing(state: str, guesses: int, has_had_help: bool) -> Phrase:
    return (_WITH_HELP if has_had_help else _ALONE)[state].fill(count=guesses)
