"""Lays out each game's deck and destinations, in order or shuffled."""

import os
from itertools import islice

from games.trains.cards import DECK_SIZE, Cards
from games.trains.map import COLOURS, Destinations, Map
from games.trains.rules import TABLE_SIZE, GameConfig, RuleSet, destinations_needed


def new_seed() -> int:
    """For someone who has chosen none. It is short enough to read out."""
    return int.from_bytes(os.urandom(8)) % 1_000_000


class Dealer:
    """Without a seed, every game is laid out alike. With one, the deck may be left out."""

    def __init__(self, game_map: Map, deck: Cards | None, rules: RuleSet, seed: int | None) -> None:
        if deck is None and seed is None:
            raise ValueError("Only a shuffled game can do without a deck.")
        self.destinations = Destinations(game_map)
        self._seed = seed
        first = tuple(islice(self.destinations, destinations_needed(TABLE_SIZE)))
        self._in_order = GameConfig(
            game_map, frozenset(game_map.connections), tuple(deck or ()), first, rules
        )

    def config(self, round_number: int = 1, table_number: int = 1) -> GameConfig:
        if self._seed is None:
            return self._in_order
        # A seed for each table, so that its shuffle does not depend on the games before it.
        return self._shuffled(f"{self._seed}/{round_number}/{table_number}")

    def _shuffled(self, seed: str) -> GameConfig:
        from random import Random  # slow to import, and only shuffled mode needs it

        random = Random(seed)
        deck = list(self._in_order.deck) or random.choices(COLOURS, k=DECK_SIZE)
        random.shuffle(deck)
        positions = random.sample(range(len(self.destinations)), len(self._in_order.destinations))
        destinations = tuple(self.destinations[position] for position in positions)
        return self._in_order._replace(deck=tuple(deck), destinations=destinations)
