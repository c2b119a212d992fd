"""Plays judged code in one game, in the sandbox. No Django."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from typing import NamedTuple, TypeVar, TypeVarTuple

from games.common.processes import Heartbeat
from games.sandbox import SandboxError, Source
from games.trains import rules, state, strategies
from games.trains.dealer import Dealer
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.player import OurFault, Player, PlayerState
from games.trains.plugins.player import PluginPlayer
from games.trains.plugins.sandbox import Code
from games.trains.plugins.sandboxed import Listener, Sandboxed
from games.trains.referee import Referee
from games.trains.strategy import HousePlayer
from games.trains_site.exercise import errors
from games.workshop import functions
from games.workshop.exercise import Finding

YOU = "Your bot"
HOUSE_BOTS = ("Buy-Now", "Hold-10", "Planner", "Surveyor")
HOUSE = ("Planner", "Hold-10", "Buy-Now")
MAX_PRINTED_LENGTH = 100_000  # in a game

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Opponents = Mapping[str, Source | None]  # by name, with None for the house bot of that name
USUAL_OPPONENTS: Opponents = dict.fromkeys(HOUSE)


class Game(NamedTuple):
    table: Table
    prints: dict[int, str]  # by turn, with 0 for the set-up
    problem: Finding | None  # Why the bot was ejected.
    work: float  # The seconds that it used, counted as fuel.


class Turn(NamedTuple):
    number: int
    step: int  # of the replay
    state: PlayerState | None  # that the bot was shown


def code_of(source: Source) -> Code:
    return Code(source.name, source.text, source.helpers, is_private=True, is_judged=True)


def judged_player(
    source: Source, game_map: Map, seed: str, listener: Listener | None = None
) -> PluginPlayer:
    """Close it after its game. The seed is for its `random`."""
    return PluginPlayer(lambda: Sandboxed(code_of(source), listener), game_map, "written", seed)


def play(
    source: Source | str,
    game_map: Map,
    seed: int,
    opponents: Opponents = USUAL_OPPONENTS,
    seat: int | None = None,
) -> Game:
    """The seed chooses the deal, and the seat if none is given. Raises OurFault.

    A house bot's name in place of the source shows what that bot would have done.
    """
    prints: dict[int, str] = defaultdict(str)
    traceback = ""

    def listen(printed: str, errors: str) -> None:
        nonlocal traceback
        traceback = _storable(errors)
        if (printed or errors) and sum(map(len, prints.values())) < MAX_PRINTED_LENGTH:
            turn = referee.game.turns + (referee.game.phase == "turns")
            prints[turn] += _storable(printed + errors)

    bot = _player(source, game_map, seed, listen)
    seats = [(name, _player(code or name, game_map, seed)) for name, code in opponents.items()]
    seats.insert(seed % (len(seats) + 1) if seat is None else seat, (YOU, bot))
    with ExitStack() as stack:
        players = {name: stack.enter_context(closing(player)) for name, player in seats}
        referee = Referee(players, Dealer(game_map, None, "written", seed).config())
        table = Table(1, 1, 1, tuple(players), referee.play())
    ejected = next((each for each in table.ejections if each.player == YOU), None)
    problem = None
    if ejected and isinstance(source, Source):
        problem = errors.explain(ejected, source, traceback)
    return Game(table, dict(prints), problem, bot.work if isinstance(bot, PluginPlayer) else 0)


def in_a_child(
    function: Callable[[*Arguments], Result], *arguments: *Arguments, heartbeat: Heartbeat
) -> Result:
    """Calls a function that plays judged code, in a child process. Raises SandboxError or Lost."""
    try:
        return functions.in_child(function, *arguments, heartbeat=heartbeat)
    except OurFault as error:
        raise SandboxError(str(error)) from error


def turns_of(table: Table) -> list[Turn]:
    """The set-up, and then each of the bot's turns."""
    turns, game = [Turn(0, 0, None)], state.Game()
    for step, event in enumerate(table.events):
        before, game = game, state.apply(game, event)
        if game.turns > before.turns and before.seats[0].name == YOU:
            turns.append(Turn(game.turns, step, rules.player_state(before, YOU)))
    return turns


def _player(
    bot: Source | str, game_map: Map, seed: int, listener: Listener | None = None
) -> Player:
    if isinstance(bot, Source):
        return judged_player(bot, game_map, str(seed), listener)
    return HousePlayer(strategies.load(bot), game_map, "written")


def _storable(text: str) -> str:
    return text.replace("\0", "\N{SYMBOL FOR NULL}")  # PostgreSQL takes no NUL.
