from collections.abc import Sequence

from games.common.phrases import phrase
from games.trains.map import Destination
from games.trains.player import Action, PlayerState
from games.trains.strategy import Strategy, buy


class BuyNow(Strategy):
    description = phrase(
        "Takes the first connection it can pay for, and draws cards only when it must."
    )

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        return offered[-2:]

    def play(self, state: PlayerState) -> Action:
        return buy(self.map, state)
