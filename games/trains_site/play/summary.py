"""What the list of players says of one of them."""

from functools import lru_cache

from games.common.phrases import joined, phrase, phrase_in, plural
from games.trains.events import Acquired, Drew, Event, Passed, SetUp
from games.trains.map import Connection, segments
from games.trains.scoring import longest_path
from games.trains.state import Seat
from games.trains_site.play.coaching import between


def facts(seat: Seat) -> str:
    parts = [
        plural("%(count)s point", "%(count)s points", count=segments(seat.acquired)),
        plural("%(count)s rail", "%(count)s rails", count=seat.rails),
        plural("%(count)s card", "%(count)s cards", count=seat.cards.size),
        # Translators: The length of a player's longest path.
        phrase("path %(length)s", length=_path_length(seat.acquired)),
    ]
    return joined(" · ", parts)


def in_brief(move: Event | None) -> str:
    match move:
        case Acquired(_, connection):
            # Translators: A player's last move, beside their name.
            return phrase("took %(connection)s", connection=between(connection))
        case Drew(_, cards):
            # Translators: A player's last move, beside their name.
            return plural("drew %(count)s card", "drew %(count)s cards", count=len(cards))
        case Passed():
            return phrase_in("a player’s last move, beside their name", "passed")
        case SetUp():
            # Translators: A player's last move, beside their name.
            return phrase("chose destinations")
    return ""


@lru_cache(maxsize=1024)  # It changes on few turns.
def _path_length(acquired: tuple[Connection, ...]) -> int:
    return segments(longest_path(acquired))
