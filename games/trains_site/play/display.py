"""A game as one visitor sees it. Nothing that they may not know gets past this module."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.utils.safestring import SafeString

from games.common.phrases import joined, phrase, translated
from games.common.text import isolated
from games.trains import rules
from games.trains.cards import Hand
from games.trains.events import Acquired, Drew, Event, Passed, Ranked
from games.trains.input import writing
from games.trains.map import COLOURS, Connection, Destination
from games.trains.narration import narrate_to
from games.trains.player import PlayerState
from games.trains.wording import to_a_person
from games.trains_site.board.board import board
from games.trains_site.play import bots, coaching, wording
from games.trains_site.play.attendance import MINUTES_FOR_A_MOVE, Attendance
from games.trains_site.play.goals import Goal, goals, letters
from games.trains_site.play.models import Game
from games.trains_site.play.players import Player, players_at
from games.trains_site.play.scores import Score, final_scores

LOG_LINES = 16


class Viewpoint:
    def __init__(self, game: Game, visitor: str, attendance: Attendance) -> None:
        self.game = game
        self.seat = game.seat_of(visitor)
        self.owned_seat = game.seat_owned_by(visitor)
        self._attendance = attendance
        self._visitor = visitor
        self._name = self.seat.name if self.seat else None
        self._map = game.config.map
        self._position = game.position
        self._question = rules.pending(game.position)
        self.hint: coaching.Hint | None = None

    @property
    def number(self) -> int | None:
        """Of this visitor's seat."""
        return self.game.seats.index(self.owned_seat) if self.owned_seat else None

    @property
    def call(self) -> str | None:
        """What this visitor is asked, if anything."""
        question = self._question
        return question.call if question and question.player == self._name else None

    @property
    def offered(self) -> tuple[Destination, ...] | None:
        is_picking = self.call == "pick"
        return rules.offered_destinations(self.game.config, self._position) if is_picking else None

    @cached_property
    def state(self) -> PlayerState | None:
        """None for a spectator, for a player who has resigned, and before the pick."""
        own = self._position.seat(self._name or "")
        return rules.player_state(self._position, own.name) if own and own.destinations else None

    @property
    def is_playing(self) -> bool:
        return bool(self._question and self._position.seat(self._name or ""))

    @property
    def was_replaced(self) -> bool:
        return self.owned_seat != self.seat

    @property
    def departures(self) -> str:
        return wording.departures(self.game, self.owned_seat)

    @property
    def has_won(self) -> bool:
        return bool(self.seat) and self.game.numbers_of(self._visitor)[0] in self.game.winners

    def as_json(self) -> dict[str, Any]:
        scores = {each.player: each.total for each in self._position.scores}
        return {
            "version": self.game.version,
            "map": writing.map_to_json(self._map),
            "call": self.call,
            "offered": self.offered,
            "state": self.state and writing.player_state_to_json(self.state),
            "scores": scores if self.game.is_over else None,
        }

    @property
    def status(self) -> str:
        if self.game.is_waiting:
            return phrase("Waiting for friends") if self.owned_seat else phrase("A seat is free")
        if self._question is None:
            return wording.outcome(self.game, self.owned_seat)
        if self.call:
            return phrase("Keep two destinations") if self.call == "pick" else phrase("Your turn")
        name = isolated(self._question.player)
        if self.game.waits_for_bot:
            return phrase("%(name)s is thinking…", name=name)
        return phrase("%(name)s’s turn", name=name)

    @cached_property
    def warning(self) -> str:
        return coaching.warning(self.game)

    @cached_property
    def tip(self) -> str:
        if self.seat and self.seat.is_first_game and self.call:
            return coaching.tip(self.game, self.seat.name, bool(self.affordable))
        if self.was_replaced:
            return phrase("The others were waiting, so a bot is playing for you.")
        if self._name in self.game.resigned:
            return phrase("You resigned, so you are watching.")
        if self.seat and not self.call and self._attendance.is_overdue:
            return phrase(
                "No move for %(minutes)s minutes. You can give that seat to a bot.",
                minutes=MINUTES_FOR_A_MOVE,
            )
        return "" if self.seat else phrase("You are watching. Hands and destinations stay secret.")

    @property
    def hand(self) -> list[tuple[str, int, int]]:
        """Each colour, its cards, and how many were just drawn. In the pick, those to come."""
        cards = self.state.cards if self.state else Hand()
        if self.call == "pick":
            dealt = rules.next_cards(self.game.config, self._position, rules.OPENING_CARDS)
            cards = Hand().plus(dealt)
        last = bots.last_move_of(self._name or "", self.game.log)
        drawn = Hand().plus(last.cards if isinstance(last, Drew) else ())
        return list(zip(COLOURS, cards, drawn, strict=True))

    @property
    def can_draw(self) -> bool:
        return self._position.cards_left >= rules.DRAWN_CARDS

    @property
    def cards_left(self) -> int:
        return self._position.cards_left

    @cached_property
    def goals(self) -> list[tuple[str, Goal]]:
        """The destinations that are on offer, or else this player's own, with their letters."""
        state = self.state
        if offered := self.offered:
            state = PlayerState(offered, rules.RAILS, Hand(), (), ())
        if not (state and self._name):
            return []
        letter = letters(self.game.config, self.game.log, self._name)
        standing = goals(self._map, state, state.destinations)
        return sorted((letter[goal.destination], goal) for goal in standing)

    @cached_property
    def affordable(self) -> list[Connection]:
        state = self.state
        return [*rules.legal_connections(self._map, state)] if state and self._question else []

    @property
    def moves(self) -> list[tuple[int, Connection, str]]:
        """Each connection that may be taken now, with its index and answer. A hint's is first."""
        advised = self.hint and self.hint.connection
        takeable = self.affordable if self.call == "play" else []
        return [
            (self._index[each], each, json.dumps(writing.acquired_to_json(each)))
            for each in sorted(takeable, key=lambda each: each != advised)
        ]

    @cached_property
    def players(self) -> list[Player]:
        return players_at(self.game, self._visitor, self._attendance)

    @property
    def log(self) -> list[str]:
        """The newest first."""
        return [self._narrate(event) for event in self.game.log[: -LOG_LINES - 1 : -1]]

    @property
    def news(self) -> str:
        """For a screen reader: the latest round."""
        latest = self.game.log[-len(self.game.seats) :]
        return joined(" ", map(self._narrate, latest))

    @property
    def latest(self) -> str:
        """For the bar: the last of what the others took in the latest round, or else did."""
        moves = [
            event
            for event in self.game.log[-len(self.game.seats) :]
            if isinstance(event, Acquired | Drew | Passed) and event.player != self._name
        ]
        taken = [move for move in moves if isinstance(move, Acquired)]
        return joined(" ", map(self._narrate, taken[-1:] or moves[-2:]))

    @property
    def scores(self) -> list[Score]:
        return final_scores(self.game, self._on_map)

    def board(self, request: HttpRequest) -> SafeString:
        """For a whole page. After that, the script brings it up to date from `board_state`."""
        shown = self._board_state
        return board(request, self._map, shown["owners"], shown["highlighted"], shown["marked"])

    @property
    def board_state(self) -> str:
        return json.dumps(self._board_state | {"prices": self._prices()}, separators=(",", ":"))

    @cached_property
    def _board_state(self) -> dict[str, Any]:
        players, hint = self._position.players, self.hint
        owners = {
            self._index[each]: players.index(seat.name)
            for seat in self._position.seats
            for each in seat.acquired
        }
        latest = self.game.log[-len(players) :]
        return {
            "owners": owners,
            "latest": self._indices(e.connection for e in latest if isinstance(e, Acquired)),
            "highlighted": self._indices(self.affordable),
            "marked": self._cities(self.state.destinations if self.state else ()),
            "goals": [
                [*self._cities([goal.destination]), goal.status, letter]
                for letter, goal in self.goals
            ],
            "route": self._indices(hint.route) if hint else [],
            "advised": self._index[hint.connection] if hint and hint.connection else None,
        }

    def _prices(self) -> dict[int, str]:
        """Why this player cannot pay, for each free connection that they cannot."""
        if not (state := self.state):
            return {}
        on_map = self.game.config.connections
        alone = state._replace(acquired=(), others=())  # Ownership is on the map already.
        return {
            self._index[each]: translated(to_a_person(fault))
            for each in rules.free_connections(self._map, state)
            if (fault := rules.fault_in(on_map, alone, each))
        }

    def _narrate(self, event: Event) -> str:
        if isinstance(event, Ranked) and any(map(self.game.is_replaced, self.game.seats)):
            return wording.ending(self.game)
        return narrate_to(self._name, event)

    @cached_property
    def _index(self) -> dict[Connection, int]:
        return {connection: index for index, connection in enumerate(self._map.connections)}

    def _on_map(self, track: Iterable[Connection], ends: Iterable[Destination]) -> str:
        return json.dumps({"highlighted": self._indices(track), "marked": self._cities(ends)})

    def _indices(self, connections: Iterable[Connection]) -> list[int]:
        return [self._index[connection] for connection in connections]

    def _cities(self, destinations: Iterable[Destination]) -> list[int]:
        names = [city.name for city in self._map.cities]
        return [names.index(city) for destination in destinations for city in destination]
