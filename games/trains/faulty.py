"""The seven faulty players: each plays properly, except that it leaves one call unanswered."""

from collections.abc import Sequence
from typing import NamedTuple

from games.common.phrases import phrase
from games.trains.cards import Cards
from games.trains.events import Call
from games.trains.map import Destination, Map
from games.trains.player import Action, Player, PlayerState, TimedOut


class Flaw(NamedTuple):
    call: Call
    description: str
    answers: int = 0  # how often it answers that call first, over the whole tournament


FLAWS = {
    f"player-bad-{flaw.call}": flaw
    for flaw in (
        Flaw("start", phrase("Plays like Buy-Now, but falls silent when the tournament starts.")),
        Flaw("setup", phrase("Plays like Buy-Now, but falls silent when a game is set up.")),
        Flaw(
            "pick", phrase("Plays like Buy-Now, but falls silent when it must choose destinations.")
        ),
        Flaw(
            "play",
            phrase("Plays like Buy-Now, but falls silent on its fourth turn of the tournament."),
            answers=3,
        ),
        Flaw("more", phrase("Plays like Buy-Now, but falls silent when it is handed more cards.")),
        Flaw(
            "win",
            phrase("Plays like Buy-Now, but falls silent when it is told the result of a game."),
        ),
        Flaw(
            "end",
            phrase(
                "Plays like Buy-Now, but falls silent when it is told the result of the tournament."
            ),
        ),
    )
}


class FaultyPlayer:
    """Raises TimedOut at once in place of its silence, so that nobody has to wait."""

    def __init__(self, player: Player, flaw: Flaw) -> None:
        self._player = player
        self._call = flaw.call
        self._answers_left = flaw.answers

    def start(self) -> Map:
        return self._answering("start").start()

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._answering("setup").setup(game_map, rails, cards)

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        return self._answering("pick").pick(offered)

    def play(self, state: PlayerState) -> Action:
        return self._answering("play").play(state)

    def more(self, cards: Cards) -> None:
        self._answering("more").more(cards)

    def win(self, won: bool) -> None:
        self._answering("win").win(won)

    def end(self, won: bool) -> None:
        self._answering("end").end(won)

    def close(self) -> None:
        self._player.close()

    def _answering(self, call: Call) -> Player:
        if call == self._call:
            if self._answers_left == 0:
                raise TimedOut
            self._answers_left -= 1
        return self._player
