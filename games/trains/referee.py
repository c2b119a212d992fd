"""The referee: plays one game, and writes down all that happens."""

from collections.abc import Mapping

from games.trains import rules, scoring
from games.trains.conduct import Misbehaved, as_action, as_returned_destinations, ask
from games.trains.events import Began, Drew, Ended, Event, Rank, Ranked, SetUp
from games.trains.player import Player
from games.trains.rules import IllegalMove, Setting
from games.trains.state import Game, apply


class Referee:
    """Plays one game among the players, who are given by name, oldest first."""

    def __init__(self, players: Mapping[str, Player], setting: Setting) -> None:
        self.game = Game()
        self._players = players
        self._setting = setting
        self._events: list[Event] = []

    def play(self) -> tuple[Event, ...]:
        self._record(Began(tuple(self._players), len(self._setting.deck)))
        for name in self._players:
            self._set_up(name)
        while (ending := rules.ending(self.game)) is None:
            self._take_turn(self.game.seats[0].name)
        self._record(Ended(ending))
        self._announce(self._score())
        return tuple(self._events)

    def _set_up(self, name: str) -> None:
        try:
            self._record(self._deal(name))
        except Misbehaved as fault:
            self._record(fault.ejection(name))

    def _deal(self, name: str) -> SetUp:
        player = self._players[name]
        cards = rules.next_cards(self._setting, self.game, rules.OPENING_CARDS)
        ask("setup", player.setup, self._setting.map, rules.RAILS, cards)
        offered = rules.next_destinations(self._setting, self.game)
        returned = as_returned_destinations(ask("pick", player.pick, offered))
        try:
            return SetUp(name, rules.RAILS, cards, rules.kept_destinations(offered, returned))
        except IllegalMove as move:
            raise Misbehaved("pick", "illegal move", move.sent, move.rule) from move

    def _take_turn(self, name: str) -> None:
        try:
            events = self._move(self._players[name])
        except Misbehaved as fault:
            events = (fault.ejection(name, self.game.turns + 1),)
        for event in events:
            self._record(event)

    def _move(self, player: Player) -> tuple[Event, ...]:
        action = as_action(ask("play", player.play, rules.mover_state(self.game)))
        try:
            events = rules.take_turn(self._setting, self.game, action)
        except IllegalMove as move:
            raise Misbehaved("play", "illegal move", move.sent, move.rule) from move
        # The draw is recorded only after this call, so the cards stay on the deck if it fails.
        if isinstance(events[0], Drew):
            ask("more", player.more, events[0].cards)
        return events

    def _score(self) -> tuple[Rank, ...]:
        seats = {seat.name: seat for seat in self.game.seats}
        scores = scoring.score([seats[name] for name in self._players if name in seats])
        for scored in scores:
            self._record(scored)
        return scoring.rank(scores)

    def _announce(self, ranks: tuple[Rank, ...]) -> None:
        still_in = {seat.name for seat in self.game.seats}
        for name, player in self._players.items():
            if name not in still_in:
                continue
            try:
                ask("win", player.win, name in ranks[0])
            except Misbehaved as fault:
                self._record(fault.ejection(name, self.game.turns))
                still_in.remove(name)
        self._record(Ranked(tuple(tuple(sorted(still_in & set(rank))) for rank in ranks)))

    def _record(self, event: Event) -> None:
        self._events.append(event)
        self.game = apply(self.game, event)
