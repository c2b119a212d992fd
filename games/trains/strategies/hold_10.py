from collections.abc import Sequence

from games.common.phrases import phrase
from games.trains.map import Destination
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.strategy import Strategy, buy


class Hold10(Strategy):
    description = phrase(
        "Saves up until it holds more than ten cards, then takes the first connection it can "
        "pay for."
    )

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        return offered[:2]

    def play(self, state: PlayerState) -> Action:
        return MORE_CARDS if state.cards.size <= 10 else buy(self.map, state)
