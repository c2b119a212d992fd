"""Who is at a table, and whose seat the others may give to a bot."""

from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from games.common.live import presence
from games.common.matches.seats import Seat
from games.common.refusal import Refusal
from games.trains import rules
from games.trains_site.play.models import Game

MINUTES_FOR_A_MOVE = 2


class Attendance:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def here(self) -> set[str]:
        game = self._game
        return presence.at(game.place) if game.is_with_friends else {s.owner for s in game.seats}

    @cached_property
    def move_due(self) -> datetime | None:
        """When the others stop having to wait for the player whose turn it is."""
        game = self._game
        if game.is_waiting or game.is_over or not game.is_with_friends or game.waits_for_bot:
            return None
        began = max(game.changed, presence.reachable_since(game.place))
        return began + timedelta(minutes=MINUTES_FOR_A_MOVE)

    @cached_property
    def is_overdue(self) -> bool:
        return self.move_due is not None and self.move_due <= timezone.now()

    @property
    def version(self) -> str:
        """Changes with the game, and with all that a page shows of this."""
        if self._game.is_over:
            return f"{self._game.version}-"
        flags = [*map(self.is_away, self._game.seats), self.is_overdue]
        return f"{self._game.version}-" + "".join(f"{flag:d}" for flag in flags)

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


def give_to_bot(game: Game, visitor: str, number: int) -> None:
    if number >= len(game.seats) or not Attendance(game).can_replace(visitor, game.seats[number]):
        raise Refusal(
            "A bot can take a seat once its player has left, or has not moved for "
            f"{MINUTES_FOR_A_MOVE} minutes. Only the host fills a free seat."
        )
    game.give_to_bot(number)
