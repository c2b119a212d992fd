"""Turns the strategy names in a list of entrants into Players.

A `folder` adds its plug-ins to the house strategies. Their code runs only in the sandbox or in a
process of its own. Each function raises BadInput if the folder cannot be read, or if two
strategies would share a name.

The modules for plug-ins are imported where they are used, so that other runs never pay for them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING

from games.trains import strategies
from games.trains.faulty import FLAWS, FaultyPlayer
from games.trains.map import Map
from games.trains.player import Player
from games.trains.rules import RuleSet
from games.trains.strategy import HousePlayer

if TYPE_CHECKING:
    from pathlib import Path

    from games.trains.plugins.sandbox import Code

Folder = str | PathLike[str] | None
Plugins = Mapping[str, "Path | Code"]  # by the strategy's name
NewPlayer = Callable[[str, str | None], Player]  # from a strategy's name and a seed


def strategy_names(folder: Folder = None) -> list[str]:
    """Every name that an entrant may give: house strategies, plug-ins, then faulty players."""
    return [*strategies.names(), *_files(folder), *FLAWS]


def plugin_names(folder: Folder) -> list[str]:
    return list(_files(folder))


def describe(strategy: str, folder: Folder = None) -> str:
    """One sentence on how an entrant with this strategy plays."""
    if file := _files(folder).get(strategy):
        from games.trains.plugins.folder import description

        return description(file)
    return (FLAWS.get(strategy) or strategies.load(strategy)).description


def plugins_in(
    folder: Folder, entrants: Iterable[tuple[str, str]], *, is_trusted: bool, opt_out: str
) -> Plugins:
    """The plug-ins that the entrants use. `opt_out` tells the user how to skip the sandbox."""
    if not (files := _files(folder)):
        return {}
    from games.trains.plugins.folder import as_plugin

    used = {strategy for _, strategy in entrants}
    return {
        name: as_plugin(file, is_trusted=is_trusted, opt_out=opt_out)
        for name, file in files.items()
        if name in used
    }


@contextmanager
def open_players(
    entrants: Iterable[tuple[str, str]],
    game_map: Map,
    rules: RuleSet = "written",
    plugins: Plugins | None = None,
    seed: int | None = None,
) -> Iterator[dict[str, Player]]:
    """New Players for (name, strategy) pairs, in the same order. See `player_factory`."""
    with player_factory(game_map, rules, plugins) as new_player:
        yield {
            name: new_player(strategy, None if seed is None else f"{seed}/{name}")
            for name, strategy in entrants
        }


@contextmanager
def player_factory(
    game_map: Map, rules: RuleSet, plugins: Plugins | None = None
) -> Iterator[NewPlayer]:
    """Makes Players that propose `game_map`. Leaving the block ends the plug-ins' processes."""
    if not plugins:
        yield lambda strategy, seed: _house_player(strategy, game_map, rules)
        return
    from games.trains.plugins.player import PluginPlayer
    from games.trains.plugins.runners import Runners

    def new_player(strategy: str, seed: str | None) -> Player:
        if strategy not in plugins:
            return _house_player(strategy, game_map, rules)
        return PluginPlayer(partial(runners.start, plugins[strategy]), game_map, rules, seed)

    with closing(Runners()) as runners:
        yield new_player


def _files(folder: Folder) -> "dict[str, Path]":
    if not folder:
        return {}
    from games.trains.plugins.folder import find

    return find(folder, taken=strategy_names())


def _house_player(strategy: str, game_map: Map, rules: RuleSet) -> Player:
    if flaw := FLAWS.get(strategy):
        return FaultyPlayer(_house_player("Buy-Now", game_map, rules), flaw)
    return HousePlayer(strategies.load(strategy), game_map, rules)
