import random
from collections.abc import Sequence
from typing import Self

from django.db import models, transaction
from django.utils import timezone

from games.classrooms.models import Hosted
from games.common.ids import ID_LENGTH, new_id
from games.common.matches import models as matches
from games.common.matches.models import Fields, Match
from games.common.matches.seats import Seat
from games.common.names import COMPUTER, shown_name
from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.common.refusal import Refusal
from games.sandbox import Source
from games.tic_tac_toe import computer
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.exercise.bot import ask_move
from games.tic_tac_toe.rules import Board, Mark
from games.workshop.exercise import Finding
from games.workshop.opponents.models import MINE, AgainstBot, Opponent, Stop

MARKS = tuple(Mark)  # By seat number.
STAND_IN = Level.MEDIUM  # for a workshop's bot


def computer_seat(level: Level) -> Seat:
    return Seat(COMPUTER, bot=level)


class Concession(models.TextChoices):
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    STOPPED = "stopped"  # From outside, and with no winner.


class Game(Match, AgainstBot, Hosted):
    moves = models.JSONField(default=list)
    # Only a move sets this. `changed` also follows what is no move, such as a new name.
    turn_started = models.DateTimeField(default=timezone.now)
    concession = models.CharField(max_length=9, choices=Concession)
    shows_values = models.BooleanField(default=False)
    # The score before this game, so that a long series costs no more to show than a short one.
    x_earlier_wins = models.PositiveIntegerField(default=0)
    o_earlier_wins = models.PositiveIntegerField(default=0)
    earlier_ties = models.PositiveIntegerField(default=0)
    series = models.CharField(max_length=ID_LENGTH, default=new_id)  # A game and its rematches.
    number_in_series = models.PositiveIntegerField(default=1)
    replaced_after = models.PositiveIntegerField(null=True)  # So many moves, if the bot stopped.

    exercise_slug = "tic-tac-toe"

    class Meta:
        indexes = [models.Index(fields=["series", "number_in_series"], name="games_of_a_series")]

    def get_absolute_url(self) -> str:
        return self.room.join_url if self.room else super().get_absolute_url()

    @classmethod
    def start_against(cls, bot: Opponent, visitor: str, name: str) -> Self:
        return cls.start([Seat(name, visitor), bot.seat([name])], bot=bot)

    @property
    def shown_in(self) -> list[str]:
        return [self.room.moves_topic] if self.room else []

    @property
    def live_topic(self) -> str:
        """One for the series, with a version that always rises, so a rematch keeps the socket."""
        return f"tic_tac_toe.series/{self.series}@{self.number_in_series * 10**9 + self.version}"

    @property
    def place(self) -> str:
        """A rematch keeps it, so that nobody seems to leave."""
        return self.room.place if self.room else self.series

    @property
    def board(self) -> Board:
        return Board(tuple(self.moves))

    @property
    def turn(self) -> int:
        return len(self.moves) % 2

    @property
    def winner(self) -> Mark | None:
        return MARKS[self.winners[0]] if self.winners else None

    @property
    def result(self) -> str:
        """X, O or "tie" once the game is over."""
        return self.winner or ("tie" if self.is_over else "")

    @property
    def level(self) -> str:
        """Of the computer, if it has a seat."""
        return "" if self.bot_id else self.seat(Mark.X).bot or self.seat(Mark.O).bot

    @property
    def is_bots_turn(self) -> bool:
        return not self.is_over and self.seats[self.turn].bot == MINE

    @property
    def is_at_one_screen(self) -> bool:
        return self.seat(Mark.X).visitor == self.seat(Mark.O).visitor

    @property
    def is_with_friends(self) -> bool:
        return not self.room_id and super().is_with_friends

    @property
    def allows_rematch(self) -> bool:
        if self.bot and not self.bot.allows_rematch(self.seats):
            return False
        return not self.room_id and super().allows_rematch

    @property
    def is_practice(self) -> bool:
        """Whether hints and undo are allowed: only where they cannot cheat anyone."""
        return not self.room_id and (self.is_at_one_screen or bool(self.level or self.bot_id))

    @property
    def can_undo(self) -> bool:
        is_settled = self.concession or self.rematch_id
        return self.is_practice and not is_settled and bool(self._turns_of_people())

    @property
    def ties(self) -> int:
        return self.earlier_ties + (self.result == "tie" and not self.concession)

    def wins(self, mark: Mark) -> int:
        earlier = self.x_earlier_wins if mark is Mark.X else self.o_earlier_wins
        return earlier + (self.winner is mark)

    def seat(self, mark: Mark) -> Seat:
        return self.seats[MARKS.index(mark)]

    def name_at(self, mark: Mark, move: int) -> str:
        """Who had that mark at a move, counting from 1."""
        seat, after = self.seat(mark), self.replaced_after
        is_replaced = seat.bot and after is not None and move > after
        return shown_name(COMPUTER) if is_replaced else seat.name

    def name(self, mark: Mark) -> str:
        return self.name_at(mark, len(self.moves) + 1)

    def marks_of(self, visitor: str) -> list[Mark]:
        return [MARKS[number] for number in self.numbers_of(visitor)]

    def move(self, visitor: str, cell: int) -> None:
        self.require_turn(visitor)
        self.change(**_fields_for(self._with_reply(self.board.play(cell))))

    def undo(self) -> None:
        """Takes back the last move that a person made, and with it the computer's reply."""
        if not self.can_undo:
            raise Refusal(phrase("There is no move that you may take back."))
        kept = self._turns_of_people()[-1]
        fields = _fields_for(Board(self.board.moves[:kept]))
        if self.replaced_after is not None and kept < self.replaced_after:
            fields |= {"bot_stopped": "", "bot_problem": None, "replaced_after": None}
        self.change(**fields)

    def let_bot_move(self, source: Source, heartbeat: Heartbeat) -> None:
        reply = ask_move(source, self.board, heartbeat)
        if isinstance(reply, Finding):
            self.stop_bot(Stop.FAILED, reply)
        else:
            self.change(**_fields_for(self.board.play(reply)))

    def without_bot(self) -> Fields:
        return self.play_on() | {"replaced_after": len(self.moves)}

    def toggle_values(self) -> None:
        if not self.is_practice:
            raise Refusal(phrase("This game has no hints. Its review shows them afterwards."))
        self.change(shows_values=not self.shows_values)

    @transaction.atomic
    def forfeit(self, loser: Mark) -> None:
        """Ends the game from outside, even during a move. A finished game keeps its result."""
        self.refresh_from_db(from_queryset=Game.objects.select_for_update())
        if not self.is_over:
            winners = [MARKS.index(loser.other)]
            self.change(is_over=True, winners=winners, concession=Concession.FORFEITED)

    def call_off(self) -> None:
        if not self.is_over:
            self.change(is_over=True, concession=Concession.STOPPED)

    def play_on(self) -> Fields:
        return _fields_for(self._with_reply(self.board)) if self.seats[self.turn].bot else {}

    def after_resigning(self, number: int) -> Fields:
        return super().after_resigning(number) | {"concession": Concession.RESIGNED}

    def carried_over(self, seats: Sequence[Seat]) -> Fields:
        """The players have swapped marks. With a free seat, the score starts anew."""
        score = {
            "x_earlier_wins": self.wins(Mark.O),
            "o_earlier_wins": self.wins(Mark.X),
            "earlier_ties": self.ties,
        }
        return {
            "shows_values": self.shows_values,
            "bot": self.bot and self.bot.for_rematch(seats),
            "series": self.series,
            "number_in_series": self.number_in_series + 1,
            **({} if Seat() in seats else score),
        }

    def _with_reply(self, board: Board) -> Board:
        if board.outcome or self.is_bot_playing or not (bot := self.seat(board.turn).bot):
            return board
        level = STAND_IN if bot == MINE else Level(bot)
        return board.play(random.choice(computer.choices(board, level)))

    def _turns_of_people(self) -> list[int]:
        return [turn for turn in range(len(self.moves)) if not self.seats[turn % 2].bot]


class Member(matches.Member):
    game = models.ForeignKey(Game, models.CASCADE, related_name="members")


def _fields_for(board: Board) -> Fields:
    winner = board.outcome and board.outcome.winner
    return {
        "moves": list(board.moves),
        "is_over": board.outcome is not None,
        "winners": [MARKS.index(winner)] if winner else [],
        "turn_started": timezone.now(),
    }
