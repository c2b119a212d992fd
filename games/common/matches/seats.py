from collections.abc import Iterable
from typing import NamedTuple

from games.common.names import fold, numbered
from games.common.phrases import phrase
from games.common.refusal import Refusal


class Seat(NamedTuple):
    """A person has a visitor, and a bot its level. With no name either, the seat is free."""

    name: str = ""
    visitor: str = ""
    bot: str = ""
    left_by: str = ""  # The visitor for whom the bot is playing, until they take the seat back.
    has_resigned: bool = False
    is_first_game: bool = False

    @property
    def owner(self) -> str:
        """The visitor who plays here, or who did until a bot took over."""
        return self.visitor or self.left_by

    @property
    def is_free(self) -> bool:
        return not (self.name or self.bot)

    @property
    def is_abandoned(self) -> bool:
        """Its player was forgotten, in a game that has no bot to stand in."""
        return bool(self.name) and not (self.owner or self.bot)


def require_new_name(name: str, others: Iterable[str]) -> None:
    if namesake := next((other for other in others if fold(other) == fold(name)), None):
        raise Refusal(
            phrase("Someone here is called “%(name)s”. Choose a different name.", name=namesake)
        )


def with_names(seats: Iterable[Seat]) -> list[Seat]:
    """A new bot is called after its level: Planner, Planner 2."""
    named = list(seats)
    for number, seat in enumerate(named):
        if seat.bot and not seat.name:
            named[number] = seat._replace(name=numbered(seat.bot, (s.name for s in named)))
    return named
