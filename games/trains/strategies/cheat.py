from collections.abc import Sequence

from games.trains.map import Destination
from games.trains.player import Action, PlayerState
from games.trains.strategy import Strategy


class Cheat(Strategy):
    description = "Tries to take a made-up connection, and is put out on its first turn."

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        return offered[:2] if self.rules == "course-reference" else offered[-2:]

    def play(self, state: PlayerState) -> Action:
        # Two cities have one connection of a colour at most, so no other length of it exists.
        real = self.map.connections[0]
        return real._replace(length=4 if real.length == 3 else 3)
