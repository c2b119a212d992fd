"""Reads a command's entrants and turns them into Players, following the shared options."""

from argparse import Namespace
from contextlib import AbstractContextManager

from games.trains import roster
from games.trains.harnesses.command import tell
from games.trains.input import Source, TournamentInput, read_tournament
from games.trains.input.limits import MAX_PLAYERS
from games.trains.player import Player

OPT_OUT = "add --no-sandbox"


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


def open_players(
    given: TournamentInput, options: Namespace
) -> AbstractContextManager[dict[str, Player]]:
    found = plugins(given, options)
    build_sandbox(found, options)
    return roster.open_players(given.players, given.map, options.rules, found, options.seed)


def plugins(given: TournamentInput, options: Namespace) -> roster.Plugins:
    return roster.plugins_in(
        options.strategies, given.players, is_trusted=not options.sandbox, opt_out=OPT_OUT
    )


def build_sandbox(found: roster.Plugins, options: Namespace) -> None:
    """If it is needed: before any game, so that no player's clock is running."""
    if found and options.sandbox:
        from games.trains.plugins import sandboxed  # Other runs never pay for it.

        sandboxed.prepare()
