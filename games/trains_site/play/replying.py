"""The moves of a workshop's bot, in a child process. No Django.

A bot keeps notes between its calls, and a game may wait for days. So each reply starts the bot
anew, with the same seed, and asks it its earlier questions again. Those count towards its time for
a whole game, which therefore also bounds the cost of a reply.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from games.common.jobs.sharing import SLICE_SECONDS
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.trains import rules, state
from games.trains.conduct import Misbehaved, as_action, as_returned_destinations, ask
from games.trains.events import Acquired, Drew, Event, Passed, SetUp
from games.trains.player import Player
from games.trains.plugins import children
from games.trains.rules import GameConfig, IllegalMove
from games.trains_site.exercise import errors
from games.trains_site.exercise.trials import YOU, code_of, judged_player
from games.trains_site.play import bots
from games.workshop.exercise import Finding


class Table(NamedTuple):
    seed: str
    config: GameConfig
    log: Sequence[Event]
    own: Collection[str]  # The names of the seats that the workshop's bot plays.
    house: Mapping[str, str]  # The house bots' strategies, by name.


class Reply(NamedTuple):
    events: list[Event]
    problem: Finding | None  # It came after the events.


def reply(source: Source, table: Table, heartbeat: Heartbeat) -> Reply:
    """Plays on until a person is asked, or for a slice of time. Raises OurFault."""
    return children.call(_reply, {YOU: code_of(source)}, source, table, heartbeat=heartbeat)


def _reply(plugins: object, source: Source, table: Table) -> Reply:
    config, log, problem = table.config, list(table.log), None
    game, players = state.replay(log), dict[str, Player]()
    due = None
    with ExitStack() as stack:
        while (question := rules.pending(game)) and (name := question.player) in table.own:
            if due and time.monotonic() > due:
                break
            try:
                if name not in players:
                    seed = f"{table.seed}/{game.players.index(name)}"
                    player = judged_player(source, config.map, seed, _ignore)
                    players[name] = stack.enter_context(closing(player))
                    _remind(player, name, config, log)
                events, game = rules.step(config, game, _ask(players[name], config, game))
            except (IllegalMove, Misbehaved) as error:
                fault = error if isinstance(error, Misbehaved) else Misbehaved(question.call, error)
                problem = errors.explain(fault.ejection(name), source)
                break
            game, log = bots.let_bots_move(config, game, [*log, *events], table.house)
            due = due or time.monotonic() + SLICE_SECONDS
    return Reply(log[len(table.log) :], problem)


def _remind(player: Player, name: str, config: GameConfig, log: Sequence[Event]) -> None:
    game = state.Game()
    for event in log:
        if isinstance(event, SetUp | Drew | Passed | Acquired) and event.player == name:
            _ask(player, config, game)
        game = state.apply(game, event)


def _ask(player: Player, config: GameConfig, game: state.Game) -> rules.Answer:
    """Raises Misbehaved."""
    if game.phase == "turns":
        return as_action(ask("play", player.play, rules.player_state(game, game.seats[0].name)))
    cards = rules.next_cards(config, game, rules.OPENING_CARDS)
    ask("setup", player.setup, config.map, rules.RAILS, cards)
    offered = rules.offered_destinations(config, game)
    return as_returned_destinations(ask("pick", player.pick, offered))


def _ignore(printed: str, errors: str) -> None:
    """With no listener at all, a fault would come without its message."""
