"""What the game's page says of saving up, and of the moves that were made for a person."""

import json
import re
from functools import cached_property
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.common.text import isolated
from games.trains import rules
from games.trains.events import Acquired
from games.trains.input import writing
from games.trains.map import Connection
from games.trains_site.play import bots, coaching, saving
from games.trains_site.play.models import Game


class Saving(NamedTuple):
    number: int  # The connection's, on the map.
    connection: Connection
    since: int
    held: int  # cards of its colour
    code: saving.Code
    taken: Acquired | None

    @property
    def query(self) -> str:
        return f"{self.number}-{self.since}"

    @property
    def answer(self) -> str:
        return json.dumps(writing.acquired_to_json(self.connection))

    @property
    def cities(self) -> str:
        return coaching.between(self.connection)

    @property
    def taker(self) -> str:
        return isolated(self.taken.player) if self.taken else ""

    @property
    def taken_cities(self) -> str:
        return coaching.between(self.taken.connection) if self.taken else ""


class Choice(NamedTuple):
    number: int
    connection: Connection


class Pace:
    def __init__(self, game: Game, visitor: str, query: str) -> None:
        """The query is a connection's number to begin saving up, and then `Saving.query`."""
        seat = game.seat_of(visitor)
        self._game, self._map, self._query = game, game.config.map, query
        self._name = seat.name if seat and game.position.seat(seat.name) else ""

    @cached_property
    def saving(self) -> Saving | None:
        game, asked = self._game, re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", self._query)
        if not (self._name and asked and int(asked[1]) < len(self._map.connections)):
            return None
        number, since = int(asked[1]), min(int(asked[2] or len(game.log)), len(game.log))
        wanted = self._map.connections[number]
        if not (standing := saving.standing(self._map, game.log, self._name, wanted, since)):
            return None
        held = rules.player_state(game.position, self._name).cards.of(wanted.colour)
        return Saving(number, wanted, since, held, *standing)

    @cached_property
    def choices(self) -> list[Choice]:
        if not self._name:
            return []
        wanted = set(saving.choices(self._map, self._game.position, self._name))
        return [Choice(n, each) for n, each in enumerate(self._map.connections) if each in wanted]

    @property
    def options(self) -> SafeString:
        """Of a menu. A template's loop over a whole map would double the cost of a move."""
        rows = ((n, coaching.between(each), each.length, each.colour) for n, each in self.choices)
        return format_html_join("", '<option value="{}">{}, {} {}</option>', rows)

    @property
    def choices_on_the_way(self) -> list[Choice]:
        ways = saving.shortest_ways(self._map, rules.player_state(self._game.position, self._name))
        needed = {each for way in ways for each in way or ()}
        return [choice for choice in self.choices if choice.connection in needed]

    @property
    def was_late(self) -> bool:
        """Whether the stand-in made this visitor's last move."""
        log, last = self._game.log, bots.last_move_of(self._name, self._game.log)
        return any(log[position] is last for position in self._game.late_moves)
