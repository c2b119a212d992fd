import random
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.classrooms.models import Hosted
from games.common.forms import NAME_LENGTH
from games.common.ids import ID_LENGTH
from games.common.models import Versioned
from games.common.names import COMPUTER, fold
from games.common.refusal import Refusal
from games.tic_tac_toe import computer
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.rules import Board, GameOver, Mark, Outcome


class Seat(NamedTuple):
    """Who plays one of the marks. With no name, the seat is free for a friend."""

    name: str = ""
    visitor: str = ""
    level: str = ""

    @classmethod
    def computer(cls, level: Level) -> "Seat":
        return cls(COMPUTER, level=level)


class SameName(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"The other player is called “{name}”. Choose a different name.")


class Concession(models.TextChoices):
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    STOPPED = "stopped"  # From outside, and with no winner.


class Game(Versioned, Hosted):
    x_name = models.CharField(max_length=NAME_LENGTH)
    o_name = models.CharField(max_length=NAME_LENGTH)
    x_visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    o_visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    level = models.CharField(max_length=7)  # Of the computer, if it has a seat.
    moves = models.JSONField(default=list)
    # Only a move sets this. `changed` also follows what is no move, such as a new name.
    turn_started = models.DateTimeField(default=timezone.now)
    # "X", "O" or "tie" once the game is over, so that the database can count a record.
    result = models.CharField(max_length=3)
    concession = models.CharField(max_length=9, choices=Concession)
    shows_values = models.BooleanField(default=False)
    # A game that counts for something has no hints, no undo and no rematch.
    counts = models.BooleanField(default=False)
    # The score before this game, so that a long series costs no more to show than a short one.
    x_earlier_wins = models.PositiveIntegerField(default=0)
    o_earlier_wins = models.PositiveIntegerField(default=0)
    earlier_ties = models.PositiveIntegerField(default=0)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="previous")
    # A game and its rematches are a series, which has the id of its first game.
    series = models.CharField(max_length=ID_LENGTH)
    number_in_series = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = [
            models.Index(fields=["series", "number_in_series"], name="games_of_a_series"),
            models.Index(fields=["x_visitor", "created", "id"], name="history_as_x"),
            models.Index(fields=["o_visitor", "created", "id"], name="history_as_o"),
        ]

    def __str__(self) -> str:
        return f"{self.x_name} against {self.o_name}"

    def get_absolute_url(self) -> str:
        return self.room.join_url if self.room else reverse("tic_tac_toe:game", args=[self.pk])

    @classmethod
    def find(cls, pk: str) -> "Game | None":
        """Plain SQL, since both sides of a move run it and compiling takes longer than running."""
        found = cls.objects.raw("SELECT * FROM tic_tac_toe_game WHERE id = %s", [pk])
        return next(iter(found), None)

    @classmethod
    def start(cls, x: Seat, o: Seat, **fields: Any) -> "Game":
        """A new game, in which the computer has moved already if it plays X."""
        game = cls(x_name=x.name, x_visitor=x.visitor, o_name=o.name, o_visitor=o.visitor, **fields)
        game.level = x.level or o.level
        game.series = game.series or game.pk
        game.turn_started = timezone.now()
        game.moves = list(game._with_reply(Board()).moves)
        game.save(force_insert=True)
        return game

    @property
    def shown_in(self) -> list[str]:
        return [self.room.moves_topic] if self.room else []

    @property
    def live_topic(self) -> str:
        """One for the series, with a version that always rises, so a rematch keeps the socket."""
        return f"tic_tac_toe.series/{self.series}@{self.number_in_series * 10**9 + self.version}"

    @property
    def place(self) -> str:
        """Where its players are present. A rematch keeps it, so that nobody seems to leave."""
        return self.room.place if self.room else self.series

    @property
    def board(self) -> Board:
        return Board(tuple(self.moves))

    @property
    def outcome(self) -> Outcome | None:
        if self.concession == Concession.STOPPED:
            return Outcome(None)
        return Outcome(Mark(self.result)) if self.concession else self.board.outcome

    @property
    def is_at_one_screen(self) -> bool:
        return self.x_visitor == self.o_visitor

    @property
    def is_with_a_friend(self) -> bool:
        return not (self.is_at_one_screen or self.level or self.room_id)

    @property
    def is_waiting(self) -> bool:
        return not (self.x_name and self.o_name)

    @property
    def is_practice(self) -> bool:
        """Whether hints and undo are allowed: only where they cannot cheat anyone."""
        return (self.is_at_one_screen or bool(self.level)) and not self.counts

    @property
    def can_undo(self) -> bool:
        is_settled = self.concession or self.rematch_id
        return self.is_practice and not is_settled and bool(self._turns_of_people())

    @property
    def ties(self) -> int:
        return self.earlier_ties + (self.result == "tie" and not self.concession)

    def latest_in_series(self) -> "Game":
        return Game.objects.filter(series=self.series).latest("number_in_series")

    def wins(self, mark: Mark) -> int:
        earlier = self.x_earlier_wins if mark is Mark.X else self.o_earlier_wins
        return earlier + (self.result == mark)

    def seat(self, mark: Mark) -> Seat:
        x, o = (self.x_name, self.x_visitor), (self.o_name, self.o_visitor)
        name, visitor = x if mark is Mark.X else o
        return Seat(name, visitor, "" if visitor else self.level)

    def marks_of(self, visitor: str) -> list[Mark]:
        """Both at one screen, and none for a watcher."""
        return [mark for mark in Mark if self.seat(mark).visitor == visitor]

    def join(self, visitor: str, name: str) -> None:
        if self.marks_of(visitor):
            return
        if not self.is_waiting:
            raise Refusal("Both seats are taken, so you are watching.")
        if fold(name) == fold(host := self.x_name or self.o_name):
            raise SameName(host)
        if self.x_name:
            self.change(o_name=name, o_visitor=visitor)
        else:
            self.change(x_name=name, x_visitor=visitor)

    def withdraw_invitation(self) -> None:
        if not self.is_waiting:
            raise Refusal("Your friend has joined already.")
        self.delete_unless_changed()  # A friend may be joining just now.

    def move(self, visitor: str, cell: int) -> None:
        self._require_play()
        if self.board.turn not in self.marks_of(visitor):
            raise Refusal("It is not your turn.")
        self._save_board(self._with_reply(self.board.play(cell)))

    def undo(self) -> None:
        """Takes back the last move that a person made, and with it the computer's reply."""
        if not self.can_undo:
            raise Refusal("There is no move that you may take back.")
        self._save_board(Board(self.board.moves[: self._turns_of_people()[-1]]))

    def toggle_values(self) -> None:
        if not self.is_practice:
            raise Refusal("This game has no hints. Its review shows them afterwards.")
        self.change(shows_values=not self.shows_values)

    def resign(self, visitor: str) -> None:
        """At one screen, it is the side to move that resigns."""
        self._require_play()
        loser = self.board.turn if self.is_at_one_screen else self.marks_of(visitor)[0]
        self.change(result=loser.other, concession=Concession.RESIGNED)

    @transaction.atomic
    def forfeit(self, loser: Mark) -> None:
        """Ends the game from outside, even during a move. A finished game keeps its result."""
        self.refresh_from_db(from_queryset=Game.objects.select_for_update())
        if not self.result:
            self.change(result=loser.other, concession=Concession.FORFEITED)

    def call_off(self) -> None:
        self._require_play()
        self.change(result="tie", concession=Concession.STOPPED)

    def reseat(self, mark: Mark, seat: Seat) -> None:
        side = mark.lower()
        self.change(**{f"{side}_name": seat.name, f"{side}_visitor": seat.visitor})

    @transaction.atomic
    def start_rematch(self, here: Collection[str]) -> None:
        """The players swap marks, so that they take turns to begin.

        The seat of a friend who resigned and left is free, so the score starts anew.
        """
        if self.counts:
            raise Refusal("This game has no rematch.")
        if not self.result:
            raise Refusal("Finish this game first.")
        if self.rematch is None:
            x, o = (Seat() if self._has_left(m, here) else self.seat(m) for m in (Mark.O, Mark.X))
            score = {
                "x_earlier_wins": self.wins(Mark.O),
                "o_earlier_wins": self.wins(Mark.X),
                "earlier_ties": self.ties,
            }
            rematch = Game.start(
                x,
                o,
                shows_values=self.shows_values,
                series=self.series,
                number_in_series=self.number_in_series + 1,
                **(score if x.name and o.name else {}),
            )
            self.change(rematch=rematch)

    def _has_left(self, mark: Mark, here: Collection[str]) -> bool:
        has_resigned = self.concession == Concession.RESIGNED and self.result == mark.other
        return self.is_with_a_friend and has_resigned and self.seat(mark).visitor not in here

    def _require_play(self) -> None:
        if self.result:
            raise GameOver
        if self.is_waiting:
            raise Refusal("The game begins when your friend has joined.")

    def _with_reply(self, board: Board) -> Board:
        if board.outcome or not self.seat(board.turn).level:
            return board
        return board.play(random.choice(computer.choices(board, Level(self.level))))

    def _save_board(self, board: Board) -> None:
        result = str(board.outcome or "")
        self.change(moves=list(board.moves), result=result, turn_started=timezone.now())

    def _turns_of_people(self) -> list[int]:
        marks = [Mark.O if turn % 2 else Mark.X for turn in range(len(self.moves))]
        return [turn for turn, mark in enumerate(marks) if not self.seat(mark).level]
