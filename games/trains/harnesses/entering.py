"""Turns a command's entrants into Players, heeding --strategies, --sandbox, --rules and --seed."""

from argparse import Namespace
from contextlib import AbstractContextManager

from games.trains import roster
from games.trains.harnesses.command import say
from games.trains.input import TournamentInput
from games.trains.player import Player


def enter(given: TournamentInput, options: Namespace) -> AbstractContextManager[dict[str, Player]]:
    return roster.enter(given.players, given.map, options.rules, plugins(options), options.seed)


def plugins(options: Namespace) -> roster.Plugins:
    found = roster.plugins_in(options.strategies, sandbox=options.sandbox)
    if found and options.sandbox:
        build_sandbox()
    return found


def build_sandbox() -> None:
    """Before any game, so that its progress is shown, and no player's clock is running."""
    from games.trains.plugins.sandbox import building  # Other runs never pay for it.

    building.component(progress=say)
