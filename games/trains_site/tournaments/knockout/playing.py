"""Plays a knock-out, in a child process if it needs the sandbox. No Django."""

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
        """Raises TooManyTurns, OurFault, or `processes.Lost` if the child dies."""
        if any(isinstance(plugin, Code) for plugin in plugins.values()):
            steps = children.stream(self._steps, plugins, heartbeat=heartbeat)
        else:
            steps = self._steps(plugins, heartbeat)
        with closing(steps):
            for step in steps:
                if isinstance(step, manager.Outcome):
                    self.outcome = step
                else:
                    yield step

    def _steps(
        self, plugins: roster.Plugins, heartbeat: Callable[[], None] = lambda: None
    ) -> Generator[Step, None, None]:
        with roster.open_players(
            self.entrants, self.map, self.rules, plugins, self.seed
        ) as players:
            engine = manager.Tournament(players, self.deck, self.rules, self.seed, heartbeat)
            yield from engine.play()
        yield engine.outcome
