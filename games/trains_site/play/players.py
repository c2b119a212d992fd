"""The list of players beside the map."""

from typing import NamedTuple

from games.common.matches.seats import Seat
from games.common.phrases import phrase, phrase_in
from games.common.text import isolated
from games.trains import rules
from games.trains_site.play import bots, summary
from games.trains_site.play.attendance import Attendance
from games.trains_site.play.models import Game
from games.workshop.opponents.models import MINE


class Player(NamedTuple):
    """What everyone at the table knows of a player."""

    number: int
    name: str
    role: str
    rails: int | None  # None for whoever resigned.
    facts: str
    last_move: str
    is_to_move: bool
    can_be_replaced: bool


def players_at(game: Game, visitor: str, attendance: Attendance) -> list[Player]:
    question, visitors_seat = rules.pending(game.position), game.seat_of(visitor)

    def player(number: int, seat: Seat) -> Player:
        own = game.position.seat(seat.name)
        return Player(
            number,
            isolated(seat.name) or phrase("Free seat"),
            _role(game, seat, visitors_seat, attendance),
            (own.rails if own.destinations else rules.RAILS) if own else None,
            summary.facts(own) if own and own.destinations else "",
            summary.in_brief(bots.last_move_of(seat.name, game.log)),
            is_to_move=bool(question and question.player == seat.name),
            can_be_replaced=attendance.can_replace(visitor, seat),
        )

    return [player(number, seat) for number, seat in enumerate(game.seats)]


def _role(game: Game, seat: Seat, visitors_seat: Seat | None, attendance: Attendance) -> str:
    if not (game.is_waiting or game.position.seat(seat.name)):
        return phrase_in("beside a player’s name", "resigned")
    if seat.left_by:
        return phrase("played by a bot")
    if seat.bot == MINE:
        played_by = phrase("played by %(bot)s", bot=game.stand_in)
        return played_by if game.bot_stopped else ""
    if seat.bot:
        return bots.LEVELS[seat.bot].badge
    if seat == visitors_seat:
        return phrase("you")
    if attendance.is_away(seat):
        return phrase_in("beside a player’s name", "away")
    return phrase_in("beside a player’s name", "idle") if attendance.is_idle(seat) else ""
