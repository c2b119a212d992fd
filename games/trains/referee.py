"""The referee: asks the players for their answers, and ejects those who fail."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from games.trains import rules
from games.trains.conduct import Misbehaved, as_action, as_returned_destinations, ask
from games.trains.events import Began, Drew, Ejected, Event, Ranked
from games.trains.player import Player
from games.trains.rules import GameConfig, IllegalMove, Question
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
        self._record(rules.consequences(self._config, self.game))
        while question := rules.pending(self.game):
            heartbeat()
            try:
                events = self._ask(question)
            except Misbehaved as fault:
                turn = self.game.turns + (question.call == "play")
                ejected = self._eject(question.player, fault, turn)
                events = rules.step(self._config, self.game, ejected)
            self._record(events)
        return tuple(self._log)

    def _ask(self, question: Question) -> tuple[Event, ...]:
        name, call = question
        player = self._players[name]
        answer: rules.Answer
        if call == "play":
            answer = as_action(ask("play", player.play, rules.player_state(self.game, name)))
        else:
            cards = rules.next_cards(self._config, self.game, rules.OPENING_CARDS)
            ask("setup", player.setup, self._config.map, rules.RAILS, cards)
            offered = rules.offered_destinations(self._config, self.game)
            answer = as_returned_destinations(ask("pick", player.pick, offered))
        try:
            events = rules.step(self._config, self.game, answer)
        except IllegalMove as move:
            raise Misbehaved(call, "illegal move", move.sent, move.rule) from move
        # The draw is recorded only after this call, so the cards stay on the deck if it fails.
        if isinstance(events[0], Drew):
            ask("more", player.more, events[0].cards)
        return events

    def _record(self, events: Iterable[Event]) -> None:
        for event in events:
            final = self._announce(event) if isinstance(event, Ranked) else event
            self._log.append(final)
            self.game = apply(self.game, final)

    def _announce(self, ranked: Ranked) -> Ranked:
        """Tells everyone the result. Returns the ranking without those who fail to hear it."""
        for name in filter(self.game.seat, self.game.players):
            try:
                ask("win", self._players[name].win, name in ranked.ranks[0])
            except Misbehaved as fault:
                self._record([self._eject(name, fault, self.game.turns)])
        return rules.ranking(self.game)

    def _eject(self, name: str, fault: Misbehaved, turn: int) -> Ejected:
        self._players[name].close()
        return fault.ejection(name, turn)
