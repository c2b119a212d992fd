from collections.abc import Sequence

from games.common.phrases import phrase
from games.trains.map import Destination
from games.trains.player import Action, PlayerState
from games.trains.strategy import Strategy


class Cheat(Strategy):
    description = phrase("Tries to take a made-up connection, and is put out on its first turn.")

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        return offered[:2] if self.rules == "course-reference" else offered[-2:]

    def play(self, state: PlayerState) -> Action:
        real = self.map.connections[0]
        # An audience sees the lie best between cities that have no connection at all.
        neighbours = {each.second for each in self.map.connections if each.first == real.first}
        for city in self.map.cities:
            if city.name > real.first and city.name not in neighbours:
                return real._replace(second=city.name)
        # Two cities have one connection of a colour at most, so no other length of it exists.
        return real._replace(length=4 if real.length == 3 else 3)
