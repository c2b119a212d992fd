"""Turns the strategy names in a list of entrants into Players.

A `folder` adds its plug-ins to the house strategies. Their code never runs in this process. Each
function raises BadInput if the folder cannot be read, or if two strategies would share a name.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike

from games.trains import strategies
from games.trains.faulty import FLAWS, FaultyPlayer
from games.trains.map import Map
from games.trains.player import Player
from games.trains.rules import RuleSet
from games.trains.strategy import HousePlayer

Folder = str | PathLike[str] | None


def strategy_names(folder: Folder = None) -> list[str]:
    """Every name that an entrant may give: house strategies, plug-ins, then faulty players."""
    if not folder:
        return [*strategies.names(), *FLAWS]
    from games.trains.plugins.folder import find  # Runs without plug-ins never pay for it.

    return [*strategies.names(), *find(folder, strategy_names()), *FLAWS]


def describe(strategy: str, folder: Folder = None) -> str:
    """One sentence on how an entrant with this strategy plays."""
    if not folder or strategy in strategy_names():
        return (FLAWS.get(strategy) or strategies.load(strategy)).description
    from games.trains.plugins.folder import description, find

    return description(find(folder, strategy_names())[strategy])


@contextmanager
def enter(
    entrants: Iterable[tuple[str, str]],
    game_map: Map,
    rules: RuleSet = "written",
    folder: Folder = None,
) -> Iterator[dict[str, Player]]:
    """New Players for (name, strategy) pairs, in the same order. All propose `game_map`.

    Leaving the block ends every process that was started for them.
    """
    if not folder:
        yield {name: _house_player(strategy, game_map, rules) for name, strategy in entrants}
        return
    from games.trains.plugins.folder import find
    from games.trains.plugins.player import PluginPlayer
    from games.trains.plugins.pool import Pool

    files = find(folder, strategy_names())
    with Pool() as pool:
        yield {
            name: PluginPlayer(files[strategy], pool, game_map, rules)
            if strategy in files
            else _house_player(strategy, game_map, rules)
            for name, strategy in entrants
        }


def _house_player(strategy: str, game_map: Map, rules: RuleSet) -> Player:
    if flaw := FLAWS.get(strategy):
        return FaultyPlayer(_house_player("Buy-Now", game_map, rules), flaw)
    return HousePlayer(strategies.load(strategy), game_map, rules)
