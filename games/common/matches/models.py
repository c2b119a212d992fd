from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.common.ids import ID_LENGTH
from games.common.live import presence
from games.common.matches.seats import Seat, require_new_name, with_names
from games.common.models import Versioned
from games.common.names import shown_name
from games.common.phrases import phrase
from games.common.refusal import Refusal

Fields = dict[str, Any]  # What to change in a row.


class Match(Versioned):
    """A game's model adds its board. That refers to a seat by its number, and holds no name."""

    host = models.CharField(max_length=ID_LENGTH)  # The visitor who invites.
    seats_data = models.JSONField(default=list)  # In the row, so that a move reads nothing else.
    is_over = models.BooleanField(default=False)
    winners = models.JSONField(default=list)  # Seat numbers.
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="previous")

    members: Any  # See `Member`.
    stand_in: ClassVar[str] = ""  # The bot that takes the seat of a person who has left.
    has_secrets: ClassVar[bool] = False  # If so, no visitor may hold two seats.

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return " against ".join(seat.name for seat in self.seats)

    def get_absolute_url(self) -> str:
        return self.url("game")

    # What a game supplies. Only `turn` has no default.

    @property
    def turn(self) -> int:
        """The number of the seat that is to move."""
        raise NotImplementedError

    def play_on(self) -> Fields:
        """The seats have changed, and none is free. A game deals here, and lets its bots move."""
        return {}

    def after_resigning(self, number: int) -> Fields:
        """That seat has resigned. The last one left wins."""
        left = [n for n, seat in enumerate(self.seats) if not seat.has_resigned]
        return {"is_over": True, "winners": left} if len(left) == 1 else {}

    def carried_over(self, seats: Sequence[Seat]) -> Fields:
        """What a rematch between these seats starts with."""
        return {}

    @classmethod
    def person(cls, name: str, visitor: str) -> Seat:
        return Seat(name, visitor)

    # What every match does.

    @classmethod
    def find(cls, pk: str) -> Self | None:
        """Plain SQL, since both sides of a move run it and compiling takes longer than running."""
        found = cls._default_manager.raw(f"SELECT * FROM {cls._meta.db_table} WHERE id = %s", [pk])
        return next(iter(found), None)

    @classmethod
    def start(cls, seats: Sequence[Seat], **fields: Any) -> Self:
        match = cls(**fields)
        match.set_seats(seats)
        for name, value in match._if_seated().items():
            setattr(match, name, value)
        with transaction.atomic():
            match.save(force_insert=True)
            match._add_members()
        return match

    def url(self, route: str) -> str:
        """A game's routes have its app's label as their namespace."""
        return reverse(f"{self._meta.app_label}:{route}", args=[self.pk])

    @property
    def seats(self) -> list[Seat]:
        """In playing order."""
        return [Seat(**seat | {"name": shown_name(seat["name"])}) for seat in self.seats_data]

    @property
    def inviter(self) -> str:
        return next((seat.name for seat in self.seats if seat.owner == self.host), "")

    @property
    def is_waiting(self) -> bool:
        return any(seat.is_free for seat in self.seats)

    @property
    def is_with_friends(self) -> bool:
        """Whether its seats are meant for more than one browser."""
        owners = {seat.owner for seat in self.seats if seat.owner}
        return len(owners) + self.is_waiting > 1

    @property
    def allows_rematch(self) -> bool:
        return not any(seat.is_abandoned for seat in self.seats)

    @property
    def place(self) -> str:
        """Where its players are present."""
        return self.pk

    def numbers_of(self, visitor: str) -> list[int]:
        """The seats that the visitor owns: several at one screen, and none for a watcher."""
        return [number for number, seat in enumerate(self.seats) if seat.owner == visitor]

    def seat_owned_by(self, visitor: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.owner == visitor), None)

    def check_in(self, *visitors: str) -> None:
        """Those of them who have a seat. Nobody waits for a player who has only bots."""
        if self.is_with_friends and (owners := [*filter(self.numbers_of, visitors)]):
            presence.check_in([presence.Visit(self.place, visitor) for visitor in owners])

    def join(self, visitor: str, name: str) -> None:
        if self.numbers_of(visitor):
            self.take_back(visitor)
            return
        if not self.is_waiting:
            raise Refusal(phrase("Every seat is taken, so you are watching."))
        require_new_name(name, (seat.name for seat in self.seats))
        self.reseat(self.seats.index(Seat()), self.person(name, visitor))

    def leave(self, visitor: str) -> None:
        if not self.is_waiting:
            raise Refusal(phrase("The game has begun already. You can resign from it."))
        if visitor == self.host:
            raise Refusal(phrase("You are the host. To leave, withdraw the invitation."))
        self.reseat(self.numbers_of(visitor)[0], Seat())

    def withdraw_invitation(self) -> None:
        if not self.is_waiting:
            raise Refusal(phrase("The game has begun already."))
        self.delete_unless_changed()  # A friend may be joining just now.

    def give_to_bot(self, number: int) -> None:
        """A person's seat keeps its name, and stays theirs to take back."""
        seat = self.seats[number]
        self.reseat(number, seat._replace(visitor="", bot=self.stand_in, left_by=seat.owner))

    def take_back(self, visitor: str) -> None:
        number = self.numbers_of(visitor)[0]
        if (seat := self.seats[number]).left_by:
            if self.is_over:
                raise Refusal(phrase("This game is over."))
            self.reseat(number, seat._replace(visitor=visitor, bot="", left_by=""))

    def require_turn(self, visitor: str) -> None:
        if self._seat_in_play(visitor) != self.turn:
            raise Refusal(
                phrase("It is not your turn: it is %(name)s’s.", name=self.seats[self.turn].name)
            )

    def resign(self, visitor: str) -> None:
        number = self._seat_in_play(visitor)
        self._set_seat(number, self.seats[number]._replace(has_resigned=True))
        self._save_seats(self.after_resigning(number))

    def set_seats(self, seats: Sequence[Seat]) -> None:
        """Saves nothing. Once the host has no seat, the first person is the host."""
        self.seats_data = [seat._asdict() for seat in with_names(seats)]
        owners = [seat.owner for seat in seats if seat.owner]
        if self.host not in owners:
            self.host = next(iter(owners), "")

    def reseat(self, number: int, seat: Seat) -> None:
        """Play begins, or goes on, if that leaves no seat free."""
        self._set_seat(number, seat)
        self._save_seats(self._if_seated())

    @transaction.atomic
    def start_rematch(self, host: str, here: Collection[str]) -> None:
        """The seats move up by one, so that the players take turns to begin."""
        if not self.allows_rematch:
            raise Refusal(phrase("This game has no rematch."))
        if not self.is_over:
            raise Refusal(phrase("Finish this game first."))
        if self.rematch is None:
            first, *others = (_in_rematch(seat, host, here) for seat in self.seats)
            seats = [*others, first]
            self.change(rematch=self.start(seats, host=host, **self.carried_over(seats)))

    def _seat_in_play(self, visitor: str) -> int:
        """At one screen, it is the one that is to move."""
        if self.is_waiting:
            raise Refusal(phrase("The game begins when every seat is taken."))
        if self.is_over:
            raise Refusal(phrase("This game is over."))
        own = self.numbers_of(visitor)
        number = self.turn if self.turn in own else own[0]
        if self.seats[number].has_resigned:
            raise Refusal(phrase("You have resigned from this game."))
        if self.seats[number].left_by:
            raise Refusal(phrase("A bot is playing for you. Take your seat back first."))
        return number

    def _if_seated(self) -> Fields:
        return {} if self.is_waiting or self.is_over else self.play_on()

    def _set_seat(self, number: int, seat: Seat) -> None:
        self.set_seats([seat if n == number else each for n, each in enumerate(self.seats)])

    @transaction.atomic
    def _save_seats(self, fields: Fields) -> None:
        self.change(seats_data=self.seats_data, host=self.host, **fields)
        self.members.all().delete()
        self._add_members()

    def _add_members(self) -> None:
        resigned = {seat.owner: seat.has_resigned for seat in self.seats if seat.owner}
        self.members.bulk_create(
            self.members.model(game=self, created=self.created, visitor=visitor, has_resigned=has)
            for visitor, has in resigned.items()
        )


class Member(models.Model):
    """An index of the seats, to find a visitor's matches by. `Match` keeps it.

    A game's subclass adds `game`, a foreign key to its match with the related name "members".
    """

    visitor = models.CharField(max_length=ID_LENGTH)
    created = models.DateTimeField(default=timezone.now)  # The match's, for the history's order.
    has_resigned = models.BooleanField(default=False)

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["visitor", "created", "game"], name="%(app_label)s_history")
        ]


def _in_rematch(seat: Seat, host: str, here: Collection[str]) -> Seat:
    """The seat of someone who dropped out is free, for them or for another friend."""
    if not seat.owner:
        return Seat(seat.name, bot=seat.bot)
    has_left = seat.left_by or (seat.has_resigned and seat.owner not in here)
    return Seat() if has_left and seat.owner != host else Seat(seat.name, seat.owner)
