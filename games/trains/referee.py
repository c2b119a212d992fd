"""The referee: asks the players for their answers, and ejects those who fail."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from games.trains import rules
from games.trains.conduct import Misbehaved, as_action, as_returned_destinations, ask
from games.trains.events import Began, Drew, Ejected, Event, Ranked
from games.trains.player import Player
from games.trains.rules import GameConfig, IllegalMove, Step
from games.trains.state import apply, replay


class Referee:
    """Plays one game, or the rest of its `log`. The players are given by name, oldest first."""

    def __init__(
        self, players: Mapping[str, Player], config: GameConfig, log: Sequence[Event] = ()
    ) -> None:
        self._players = players
        self._config = config
        self._log = list(log) or [Began(tuple(players), len(config.deck))]
        self.game = replay(self._log)

    def play(self, heartbeat: Callable[[], None] = lambda: None) -> tuple[Event, ...]:
        """The whole log. `heartbeat` is called before each question, and may raise to stop."""
        events, self.game = rules.complete(self._config, self.game)
        self._log += events
        while question := rules.pending(self.game):
            heartbeat()
            name, call = question
            try:
                events, self.game = self._take_turn(name) if call == "play" else self._set_up(name)
            except (IllegalMove, Misbehaved) as error:
                fault = error if isinstance(error, Misbehaved) else Misbehaved(call, error)
                ejected = self._eject(name, fault, self.game.turns + (call == "play"))
                events, self.game = rules.step(self._config, self.game, ejected)
            self._log += events
        if events and isinstance(events[-1], Ranked):
            self._log[-1:] = self._announce(events[-1])
        return tuple(self._log)

    def _set_up(self, name: str) -> Step:
        player, config, game = self._players[name], self._config, self.game
        cards = rules.next_cards(config, game, rules.OPENING_CARDS)
        ask("setup", player.setup, config.map, rules.RAILS, cards)
        offered = rules.offered_destinations(config, game)
        return rules.step(config, game, as_returned_destinations(ask("pick", player.pick, offered)))

    def _take_turn(self, name: str) -> Step:
        """It guards its two calls itself, since `ask` would add a twentieth to a tournament."""
        player, state = self._players[name], rules.player_state(self.game, name)
        try:
            answer = player.play(state)
        except Exception as error:
            raise Misbehaved("play", error) from error
        events, _ = step = rules.step(self._config, self.game, as_action(answer))
        # The draw is recorded only after this call, so the cards stay on the deck if it fails.
        if isinstance(drew := events[0], Drew):
            try:
                player.more(drew.cards)
            except Exception as error:
                raise Misbehaved("more", error) from error
        return step

    def _announce(self, ranked: Ranked) -> Iterator[Event]:
        """Tells everyone the result. Whoever fails to hear it goes out before the ranking."""
        for name in filter(self.game.seat, self.game.players):
            try:
                ask("win", self._players[name].win, name in ranked.ranks[0])
            except Misbehaved as fault:
                yield (ejected := self._eject(name, fault, self.game.turns))
                self.game = apply(self.game, ejected)
        yield rules.ranking(self.game)

    def _eject(self, name: str, fault: Misbehaved, turn: int) -> Ejected:
        self._players[name].close()
        return fault.ejection(name, turn)
