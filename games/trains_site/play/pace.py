"""What the game's page says of saving up, and of the moves that were made for a person."""

import json
import re
from functools import cached_property
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.common.phrases import translated
from games.common.text import isolated
from games.trains import rules
from games.trains.colours import COLOUR_NAMES
from games.trains.events import Acquired
from games.trains.input import writing
from games.trains.map import Connection
from games.trains_site.play import bots, coaching, saving
from games.trains_site.play.models import Game


class Saving(NamedTuple):
    wish: str  # A connection's number on the map, or "any".
    since: int
    number: int  # of `connection`
    held: int  # cards of its colour
    code: saving.Code
    purpose: saving.Purpose
    connection: Connection
    taken: Acquired | None

    @property
    def query(self) -> str:
        return f"{self.wish}-{self.since}"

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
        """The query is a `Saving.wish` to begin saving up, and then `Saving.query`."""
        seat = game.seat_of(visitor)
        self._game, self._map, self._query = game, game.config.map, query
        self._name = seat.name if seat and game.position.seat(seat.name) else ""

    @cached_property
    def saving(self) -> Saving | None:
        game, on_map = self._game, self._map.connections
        if not (
            self._name and (asked := re.fullmatch(r"(any|\d{1,6})(?:-(\d{1,6}))?", self._query))
        ):
            return None
        wish, since = asked[1], min(int(asked[2] or len(game.log)), len(game.log))
        if wish != "any" and int(wish) >= len(on_map):
            return None
        chosen = None if wish == "any" else on_map[int(wish)]
        if not (standing := saving.standing(self._map, game.log, self._name, chosen, since)):
            return None
        held = rules.player_state(game.position, self._name).cards.of(standing.connection.colour)
        return Saving(wish, since, on_map.index(standing.connection), held, *standing)

    @cached_property
    def choices(self) -> list[Choice]:
        if not self._name:
            return []
        wanted = set(saving.choices(self._map, self._game.position, self._name))
        return [Choice(n, each) for n, each in enumerate(self._map.connections) if each in wanted]

    @property
    def options(self) -> SafeString:
        """Of a menu. A template's loop over a whole map would double the cost of a move."""
        colours = {colour: translated(name) for colour, name in COLOUR_NAMES.items()}
        rows = ((n, coaching.between(c), c.length, colours[c.colour]) for n, c in self.choices)
        return format_html_join("", '<option value="{}">{}, {} {}</option>', rows)

    @property
    def useful_choices(self) -> list[Choice]:
        own = rules.player_state(self._game.position, self._name)
        purpose, wanted = saving.worth_having(self._map, own)
        return [each for each in self.choices if purpose != "points" and each.connection in wanted]

    @property
    def was_late(self) -> bool:
        """Whether the stand-in made this visitor's last move."""
        log, last = self._game.log, bots.last_move_of(self._name, self._game.log)
        return any(log[position] is last for position in self._game.late_moves)
