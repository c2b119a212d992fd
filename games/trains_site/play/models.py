import secrets
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.db import models, transaction
from django.urls import reverse

from games.common.ids import ID_LENGTH
from games.common.models import Versioned
from games.common.names import fold, numbered
from games.common.refusal import Refusal
from games.trains import rules, state
from games.trains.dealer import Dealer
from games.trains.events import Began, Event, Resigned
from games.trains.manager import Table
from games.trains.map import Destination, Map
from games.trains.rules import GameConfig, IllegalMove
from games.trains.storage import stored_inputs, stored_table
from games.trains.wording import to_a_person
from games.trains_site.play import bots

_stored_map = lru_cache(maxsize=64)(stored_inputs.map_from_bytes)  # Every request needs its map.


class Seat(NamedTuple):
    """A person has a visitor, and a bot a strategy. With neither, the seat is free for a friend."""

    name: str = ""
    visitor: str = ""
    strategy: str = ""
    is_first_game: bool = False
    left_by: str = ""  # The visitor for whom a bot is playing, until they take the seat back.

    @property
    def owner(self) -> str:
        """The visitor who plays here, or who did until a bot took over."""
        return self.visitor or self.left_by

    @property
    def is_free(self) -> bool:
        return not (self.visitor or self.strategy)

    def taken_back(self) -> "Seat":
        return Seat(self.name, self.owner, is_first_game=self.is_first_game)

    @classmethod
    def person(cls, name: str, visitor: str) -> "Seat":
        has_finished_one = Member.objects.filter(visitor=visitor, game__is_over=True).exists()
        return cls(name, visitor, is_first_game=not has_finished_one)


class Game(Versioned):
    """A deal, its seats and its log. A move and the bots' replies are saved in one `change`."""

    host = models.CharField(max_length=ID_LENGTH)
    map_data = models.BinaryField()
    # The shuffle itself and not its seed, since a later Python may shuffle differently.
    deck = models.JSONField()
    destinations = models.JSONField()
    seats_data = models.JSONField()  # In playing order.
    log_data = models.BinaryField(default=b"")  # Empty until every seat is taken.
    is_over = models.BooleanField(default=False)
    winners = models.JSONField(default=list)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="previous")

    def __str__(self) -> str:
        return f"Trains {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("trains_tables:game", args=[self.pk])

    @classmethod
    @transaction.atomic
    def start(cls, host: str, game_map: Map, seats: Sequence[Seat]) -> "Game":
        deal = Dealer(game_map, None, "written", seed=secrets.randbits(128)).config()
        game = cls.objects.create(
            host=host,
            map_data=stored_inputs.to_bytes(game_map),
            deck=deal.deck,
            destinations=deal.destinations,
            seats_data=[],
        )
        game._seat(seats)
        return game

    @property
    def seats(self) -> list[Seat]:
        return [Seat(*seat) for seat in self.seats_data]

    @property
    def is_waiting(self) -> bool:
        return not self.log_data

    @cached_property
    def config(self) -> GameConfig:
        game_map = _stored_map(bytes(self.map_data))
        destinations = tuple(Destination(*pair) for pair in self.destinations)
        on_map = frozenset(game_map.connections)
        return GameConfig(game_map, on_map, tuple(self.deck), destinations, "written")

    @cached_property
    def log(self) -> Sequence[Event]:
        return () if self.is_waiting else stored_table.from_bytes(self.log_data).events

    @cached_property
    def position(self) -> state.Game:
        return state.replay(self.log)

    @property
    def resigned(self) -> list[str]:
        return [event.player for event in self.log if isinstance(event, Resigned)]

    @property
    def has_company(self) -> bool:
        """Whether more than one seat is meant for a person."""
        return sum(bool(seat.owner) or seat.is_free for seat in self.seats) > 1

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        for cached in ("log", "position"):
            vars(self).pop(cached, None)

    def seat_of(self, visitor: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.visitor == visitor), None)

    def seat_owned_by(self, visitor: str) -> Seat | None:
        """Unlike `seat_of`, this also finds a seat that a bot has taken over."""
        return next((seat for seat in self.seats if seat.owner == visitor), None)

    @property
    def inviter(self) -> str:
        return next((seat.name for seat in self.seats if seat.owner == self.host), "")

    def join(self, visitor: str, name: str) -> None:
        seats = self.seats
        if self.seat_owned_by(visitor):
            self.take_back(visitor)
            return
        if not self.is_waiting:
            raise Refusal("Every seat is taken, so you are watching.")
        if namesake := next((seat for seat in seats if fold(seat.name) == fold(name)), None):
            raise Refusal(f"Someone here is called “{namesake.name}”. Choose a different name.")
        seats[seats.index(Seat())] = Seat.person(name, visitor)
        self._seat(seats)

    def give_to_bot(self, number: int) -> None:
        """A person's seat keeps its name, hand and track, and stays theirs to take back."""
        seats = self.seats
        old = seats[number]
        seats[number] = old._replace(visitor="", strategy=bots.STAND_IN, left_by=old.owner)
        self._seat(seats)

    def take_back(self, visitor: str) -> None:
        if self.seat_of(visitor):
            return
        if self.is_over:
            raise Refusal("This game is over.")
        self._seat([seat.taken_back() if seat.left_by == visitor else seat for seat in self.seats])

    def leave(self, visitor: str) -> None:
        if not self.is_waiting:
            raise Refusal("The game has begun already. You can resign from it.")
        if visitor == self.host:
            raise Refusal("You are the host. To leave, withdraw the invitation.")
        self._seat([Seat() if seat.owner == visitor else seat for seat in self.seats])

    def withdraw_invitation(self) -> None:
        if not self.is_waiting:
            raise Refusal("The game has begun already.")
        self.delete_unless_changed()  # A friend may be joining just now.

    def require_turn(self, name: str) -> None:
        self._require_in_play(name)
        if (mover := self.position.seats[0].name) != name:
            raise Refusal(f"It is not your turn: it is {mover}’s.")

    def move(self, name: str, answer: rules.Answer) -> None:
        self.require_turn(name)
        try:
            self._play(rules.step(self.config, self.position, answer)[0], self.seats)
        except IllegalMove as move:
            raise Refusal(to_a_person(move.fault)) from None

    @transaction.atomic
    def resign(self, name: str) -> None:
        self._require_in_play(name)
        self._play(rules.step(self.config, self.position, Resigned(name))[0], self.seats)
        self._list_members()

    @transaction.atomic
    def start_rematch(self, host: str, here: Collection[str]) -> None:
        """The seats move up by one, so that the players take turns to begin."""
        if not self.is_over:
            raise Refusal("Finish this game first.")
        if self.rematch is None:
            first, *others = (self._seat_in_rematch(seat, host, here) for seat in self.seats)
            self.change(rematch=Game.start(host, self.config.map, [*others, first]))

    def _seat_in_rematch(self, seat: Seat, host: str, here: Collection[str]) -> Seat:
        """The seat of someone who dropped out is free, for them or for another friend."""
        if not seat.owner:
            return seat
        has_left = seat.left_by or (seat.name in self.resigned and seat.owner not in here)
        return Seat() if has_left and seat.owner != host else Seat(seat.name, seat.owner)

    def _require_in_play(self, name: str) -> None:
        if self.is_waiting:
            raise Refusal("The game begins when every seat is taken.")
        if self.is_over:
            raise Refusal("This game is over.")
        if not self.position.seat(name):
            raise Refusal("You have resigned from this game.")
        if any(seat.left_by for seat in self.seats if seat.name == name):
            raise Refusal("A bot is playing for you. Take your seat back first.")

    @transaction.atomic
    def _seat(self, seats: Sequence[Seat]) -> None:
        """Play begins, or goes on, if that leaves no seat free."""
        seats = _with_names(seats)
        if Seat() in seats:
            self.change(seats_data=seats)
        else:
            names = tuple(seat.name for seat in seats)
            self._play([Began(names, len(self.deck))] if self.is_waiting else [], seats)
        self._list_members()

    def _list_members(self) -> None:
        self.members.all().delete()
        Member.objects.bulk_create(
            Member(game=self, visitor=seat.owner, has_resigned=seat.name in self.resigned)
            for seat in self.seats
            if seat.owner
        )

    def _play(self, events: Sequence[Event], seats: Sequence[Seat]) -> None:
        strategies = {seat.name: seat.strategy for seat in seats if seat.strategy}
        position, log = state.replay(events, self.position), [*self.log, *events]
        position, log = bots.let_bots_move(self.config, position, log, strategies)
        table = Table(1, 1, 1, position.players, tuple(log))
        is_over = position.phase == "over"
        self.change(
            seats_data=seats,
            log_data=stored_table.to_bytes(table),
            is_over=is_over,
            winners=[*table.winners] if is_over else [],
        )
        self.log, self.position = log, position


class Member(models.Model):
    """A visitor owns a seat in a game. It is there to find a visitor's games by."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="members")
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    has_resigned = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"A player of {self.game}"


def _with_names(seats: Sequence[Seat]) -> list[Seat]:
    """A new bot is called after its strategy: Planner, Planner 2."""
    named = list(seats)
    for index, seat in enumerate(seats):
        if seat.strategy and not seat.name:
            named[index] = seat._replace(name=numbered(seat.strategy, (s.name for s in named)))
    return named
