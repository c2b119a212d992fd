"""Which nicknames a room refuses: those that pass for another on the projector."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from games.common.names import COMPUTER, fold, look_alike
from games.common.refusal import Refusal

HIDDEN = "Student"  # With a number, in place of a nickname.
FORMER = "A former student"

_folded = lru_cache(maxsize=1024)(fold)  # A class list asks for each name again and again.


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"Someone here is already called “{name}”. Try adding an initial.")


def require_free(name: str, others: Iterable[str]) -> None:
    for other in others:
        if look_alike(name, other):
            raise NameTaken(other)
    if _passes_for_hidden(name) or look_alike(name, COMPUTER) or look_alike(name, FORMER):
        raise Refusal(f"The room itself uses names like “{name}”. Choose another.")


def told_apart(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


def free_namesake(name: str, others: Iterable[str]) -> int:
    """The first number that tells the name apart from the others."""
    taken = set(map(_folded, others))
    return next(number for number in count(1) if fold(told_apart(name, number)) not in taken)


def _passes_for_hidden(name: str) -> bool:
    splits = ((name[:at], name[at:].strip()) for at in range(1, len(name)))
    return any(look_alike(word, HIDDEN) and _passes_for_number(rest) for word, rest in splits)


def _passes_for_number(text: str) -> bool:
    return all(c.isdigit() or look_alike(c, "1") or look_alike(c, "0") for c in text)
