"""Reads a command's entrants and turns them into Players, heeding the shared options."""

from argparse import Namespace
from contextlib import AbstractContextManager

from games.trains import roster
from games.trains.harnesses.command import say, tell
from games.trains.input import Source, TournamentInput, read_tournament
from games.trains.input.limits import MAX_PLAYERS
from games.trains.player import Player


def read(source: Source, options: Namespace, max_players: int = MAX_PLAYERS) -> TournamentInput:
    given = read_tournament(
        [source],
        strategies=roster.strategy_names(options.strategies),
        strict=options.strict,
        shuffled=options.seed is not None,
        max_players=max_players,
    )
    tell(given.notices)
    return given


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
