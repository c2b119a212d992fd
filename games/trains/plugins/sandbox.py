"""A strategy file for the sandbox, and what Trains builds into the sandbox for it."""

from typing import NamedTuple

from games.common.coding import to_utf8
from games.sandbox import Image
from games.trains import strategies

BOT_FILE = "bot.py"
MEMORY_MB = 128
GAME_SECONDS = 10  # for all of a player's decisions in one game

# A change to any of these builds the sandbox again.
_LIBRARY = (
    "cards", "colours", "conduct", "events", "helpers", "map", "player", "plugins.changes",
    "plugins.host", "plugins.outline", "routes", "rules", "scoring", "state", "strategies",
    "strategy", "wording",
)  # fmt: skip
_HOUSE_BOTS = (
    *(strategies.load(name).__module__ for name in strategies.names()),
    "games.trains.strategies._survey",
)
IMAGE = Image(
    (
        *(f"games.trains.{name}" for name in _LIBRARY),
        "games.common.phrases",
        "games.sandbox.chance",
    ),
    optional=_HOUSE_BOTS,
)


class Code(NamedTuple):
    """A strategy file that may run only in the sandbox."""

    name: str  # of the file
    source: bytes
    helpers: tuple[tuple[str, bytes], ...] = ()  # The modules that it may import, by name.
    opt_out: str = ""  # How its user can run it outside, such as "add --no-sandbox".
    is_private: bool = False  # What it prints or raises is kept from a tournament's viewers.
    is_judged: bool = False  # It cannot import the house bots, and its seed sets its clock.

    @classmethod
    def of(cls, text: str) -> "Code":
        """A bot that was written in the browser."""
        return cls(BOT_FILE, to_utf8(text), is_private=True, is_judged=True)
