"""Who is at a table, how long a turn may take, and whose seat may be given to a bot."""

from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from games.common.live import presence
from games.common.matches.seats import Seat
from games.common.models import StaleVersion
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.trains import rules
from games.trains_site.play.models import Game

MINUTES_FOR_A_MOVE = 2  # At a table with no time for a turn.
TURNS_FOR_THE_PICK = 2  # Five destinations take a while to find on the map.


class Attendance:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def here(self) -> set[str]:
        game = self._game
        return presence.at(game.place) if game.is_with_friends else {s.owner for s in game.seats}

    @property
    def time_for_turn(self) -> timedelta | None:
        """The table's own limit. It holds only while another person has to wait."""
        game = self._game
        if not game.turn_seconds or game.is_waiting or len(game.people) < 2:
            return None
        turns = TURNS_FOR_THE_PICK if game.position.phase == "set-up" else 1
        return timedelta(seconds=turns * game.turn_seconds)

    @cached_property
    def move_due(self) -> datetime | None:
        """When the others stop having to wait for the player whose turn it is."""
        game = self._game
        if game.is_waiting or game.is_over or not game.is_with_friends or game.waits_for_bot:
            return None
        began = max(game.changed, presence.reachable_since(game.place))
        return began + (self.time_for_turn or timedelta(minutes=MINUTES_FOR_A_MOVE))

    @property
    def seconds_left(self) -> float | None:
        """On the turn's clock, if it is running."""
        if not (self.time_for_turn and self.move_due):
            return None
        return max((self.move_due - timezone.now()).total_seconds(), 0)

    @cached_property
    def is_overdue(self) -> bool:
        """At a table with no clock."""
        if self.time_for_turn or self.move_due is None:
            return False
        return self.move_due <= timezone.now()

    @property
    def version(self) -> str:
        """Changes with the game, and with all that a page shows of this."""
        if self._game.is_over:
            return f"{self._game.version}-"
        flags = [*map(self.is_away, self._game.seats), self.is_overdue]
        clock = f"-{self.move_due:%M%S}" if self.time_for_turn and self.move_due else ""
        return f"{self._game.version}-" + "".join(f"{flag:d}" for flag in flags) + clock

    def is_away(self, seat: Seat) -> bool:
        return bool(seat.visitor) and seat.visitor not in self.here

    def is_idle(self, seat: Seat) -> bool:
        question = rules.pending(self._game.position) if self.is_overdue else None
        return question is not None and question.player == seat.name

    def can_replace(self, visitor: str, seat: Seat) -> bool:
        """Anyone still playing can replace who is away or idle. A free seat is the host's to fill.

        Once the host is away too, it is anyone's.
        """
        game, own = self._game, self._game.seat_of(visitor)
        if not own or own == seat or game.is_over or own.has_resigned or seat.has_resigned:
            return False
        if seat.is_free:
            return visitor == game.host or game.host not in self.here
        return self.is_away(seat) or self.is_idle(seat)


def settle_turn(game: Game) -> None:
    """The stand-in moves if the time is up. No job does this: the table's pages ask in time."""
    if Attendance(game).seconds_left == 0:
        try:
            game.move_for_late_player()
        except StaleVersion:  # Every page asks at the same moment.
            game.refresh_from_db()


def give_to_bot(game: Game, visitor: str, number: int) -> None:
    if number >= len(game.seats) or not Attendance(game).can_replace(visitor, game.seats[number]):
        raise Refusal(
            phrase(
                "A bot can take a seat once its player has left, or has not moved for "
                "%(minutes)s minutes. Only the host fills a free seat.",
                minutes=MINUTES_FOR_A_MOVE,
            )
        )
    game.give_to_bot(number)
