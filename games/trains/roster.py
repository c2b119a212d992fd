"""Turns the strategy names in a list of entrants into Players."""

from collections.abc import Iterable

from games.trains import strategies
from games.trains.faulty import FLAWS, FaultyPlayer
from games.trains.map import Map
from games.trains.player import Player
from games.trains.rules import RuleSet
from games.trains.strategy import HousePlayer


def strategy_names() -> list[str]:
    """Every name that an entrant may give: the strategies, then the faulty players."""
    return [*strategies.names(), *FLAWS]


def describe(strategy: str) -> str:
    """One sentence on how an entrant with this strategy plays."""
    return (FLAWS.get(strategy) or strategies.load(strategy)).description


def enter(
    entrants: Iterable[tuple[str, str]], game_map: Map, rules: RuleSet = "written"
) -> dict[str, Player]:
    """New Players for (name, strategy) pairs, in the same order. All propose `game_map`."""
    return {name: _player(strategy, game_map, rules) for name, strategy in entrants}


def _player(strategy: str, game_map: Map, rules: RuleSet) -> Player:
    if flaw := FLAWS.get(strategy):
        return FaultyPlayer(_player("Buy-Now", game_map, rules), flaw)
    return HousePlayer(strategies.load(strategy), game_map, rules)
