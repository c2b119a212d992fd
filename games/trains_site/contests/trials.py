"""Plays a student's bot in one game in the sandbox, to watch or to check it. No Django."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing
from typing import NamedTuple

from games.common.processes import Heartbeat
from games.trains import roster, rules, state
from games.trains.dealer import Dealer
from games.trains.events import Ejected
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.player import PlayerState
from games.trains.plugins import children
from games.trains.plugins.player import PluginPlayer
from games.trains.plugins.sandbox import GAME_SECONDS, Code
from games.trains.plugins.sandboxed import Sandboxed
from games.trains.referee import Referee
from games.trains.wording import to_an_author

YOU = "Your bot"
HOUSE = ("Planner", "Hold-10", "Buy-Now")
CHECKED_SEEDS = (1, 2, 3, 4)  # One from each seat.
PRINTS_A_GAME = 100_000  # characters

_METHODS = {"pick": "keep", "play": "play"}


class Problem(NamedTuple):
    """Why a bot was ejected, for its author."""

    line: int
    text: str  # It names the line.
    traceback: str


class Game(NamedTuple):
    table: Table
    prints: dict[int, str]  # by turn, with 0 for the set-up
    problem: Problem | None


class Turn(NamedTuple):
    number: int
    step: int  # of the replay
    state: PlayerState | None  # that the bot was shown


def play(source: str, game_map: Map, seed: int, heartbeat: Heartbeat = lambda: None) -> Game:
    """One game against the house bots. The seed also chooses the seat."""
    plugins = {YOU: Code.of(source)}
    return children.call(_play, plugins, source, game_map, seed, heartbeat=heartbeat)


def _play(plugins: Mapping[str, Code], source: str, game_map: Map, seed: int) -> Game:
    prints: dict[int, str] = defaultdict(str)
    last_errors = ""

    def listen(printed: str, errors: str) -> None:
        nonlocal last_errors
        last_errors = errors
        if (printed or errors) and sum(map(len, prints.values())) < PRINTS_A_GAME:
            prints[referee.game.turns + (referee.game.phase == "turns")] += _storable(
                printed + errors
            )

    bot = PluginPlayer(lambda: Sandboxed(plugins[YOU], listen), game_map, "written", str(seed))
    with roster.open_players(zip(HOUSE, HOUSE, strict=True), game_map) as house, closing(bot):
        seats = list(house.items())
        seats.insert(seed % (len(HOUSE) + 1), (YOU, bot))
        referee = Referee(dict(seats), Dealer(game_map, None, "written", seed).config())
        table = Table(1, 1, 1, tuple(dict(seats)), referee.play())
    ejected = next((each for each in table.ejections if each.player == YOU), None)
    return Game(table, dict(prints), ejected and _explain(ejected, source, last_errors))


def turns_of(table: Table) -> list[Turn]:
    """The set-up, and then each of the bot's turns."""
    turns, game = [Turn(0, 0, None)], state.Game()
    for step, event in enumerate(table.events):
        before, game = game, state.apply(game, event)
        if game.turns > before.turns and before.seats[0].name == YOU:
            turns.append(Turn(game.turns, step, rules.player_state(before, YOU)))
    return turns


def _explain(ejected: Ejected, source: str, errors: str) -> Problem:
    method = _METHODS.get(ejected.call, "__init__")
    if ejected.fault.line:
        line, traceback = ejected.fault.line, _storable(errors)
    else:  # The method that was asked is the nearest place.
        found = ejected.call in _METHODS and re.search(rf"(?m)^[ \t]*def {method}\b", source)
        line, traceback = source.count("\n", 0, found.start()) + 1 if found else 1, ""
    text = to_an_author(ejected.fault._replace(line=line), method, GAME_SECONDS)
    return Problem(line, text, traceback)


def _storable(text: str) -> str:
    return text.replace("\0", "\N{SYMBOL FOR NULL}")  # PostgreSQL takes no NUL.
