"""Plays a knock-out, in a child process if it needs the sandbox. No Django."""

import secrets
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from games.trains import manager, roster
from games.trains.cards import Cards
from games.trains.map import Map
from games.trains.plugins import children
from games.trains.plugins.sandbox import Code
from games.trains.rules import RuleSet

Step = manager.Table | manager.Outcome


@dataclass
class KnockOut:
    entrants: Sequence[tuple[str, str]]
    map: Map
    deck: Cards | None
    rules: RuleSet
    seed: int | None
    outcome: manager.Outcome = field(init=False)  # known once `play` has finished

    def play(
        self, plugins: roster.Plugins, heartbeat: Callable[[], None]
    ) -> Generator[manager.Table, None, None]:
        """Raises TooManyTurns or OurFault."""
        # Bots always get a seed, so that a new child plays the same games as one that has died.
        seed = secrets.randbits(64) if self.seed is None else self.seed
        if any(isinstance(plugin, Code) for plugin in plugins.values()):
            steps = children.stream(self._steps, plugins, seed, heartbeat=heartbeat)
        else:  # A trusted plug-in need not repeat its games, and has its own process anyway.
            steps = self._steps(plugins, seed, heartbeat)
        with closing(steps):
            for step in steps:
                if isinstance(step, manager.Outcome):
                    self.outcome = step
                else:
                    yield step

    def _steps(
        self, plugins: roster.Plugins, seed: int, heartbeat: Callable[[], None] = lambda: None
    ) -> Generator[Step, None, None]:
        with roster.open_players(self.entrants, self.map, self.rules, plugins, seed) as players:
            engine = manager.Tournament(players, self.deck, self.rules, self.seed, heartbeat)
            yield from engine.play()
        yield engine.outcome
