"""Which nicknames a room refuses: those that pass for another on the projector."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from django.conf import settings
from django.utils import translation

from games.common.names import COMPUTER, fold, look_alike, shown_name
from games.common.phrases import phrase, translated
from games.common.refusal import Refusal

# Translators: In place of a name that is hidden. Keep the number at the end.
HIDDEN = phrase("Student %(number)s")
FORMER = "A former student"

_folded = lru_cache(maxsize=1024)(fold)  # A class list asks for each name again and again.


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(
            phrase("Someone here is already called “%(name)s”. Try adding an initial.", name=name)
        )


def require_free(name: str, others: Iterable[str]) -> None:
    for other in others:
        if look_alike(name, other):
            raise NameTaken(other)
    # The projector may be in another language than the student's browser.
    if any(_passes_for_ours(name, language) for language, _name in settings.LANGUAGES):
        raise Refusal(
            phrase("The room itself uses names like “%(name)s”. Choose another.", name=name)
        )


def told_apart(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


def free_namesake(name: str, others: Iterable[str]) -> int:
    """The first number that tells the name apart from the others."""
    taken = set(map(_folded, others))
    return next(number for number in count(1) if fold(told_apart(name, number)) not in taken)


def _passes_for_ours(name: str, language: str) -> bool:
    with translation.override(language):
        hidden = translated(HIDDEN.fill(number="")).strip()
        ours = [translated(shown_name(each)) for each in (COMPUTER, FORMER)]
    return _passes_for_hidden(name, hidden) or any(look_alike(name, each) for each in ours)


def _passes_for_hidden(name: str, hidden: str) -> bool:
    splits = ((name[:at], name[at:].strip()) for at in range(1, len(name)))
    return any(_passes_for_number(rest) and look_alike(word, hidden) for word, rest in splits)


def _passes_for_number(text: str) -> bool:
    return all(c.isdigit() or look_alike(c, "1") or look_alike(c, "0") for c in text)
