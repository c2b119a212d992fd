from django.db import models, transaction
from django.urls import reverse

from games.common.forms import NAME_LENGTH
from games.common.ids import ID_LENGTH
from games.common.models import Versioned
from games.common.refusal import Refusal
from games.tic_tac_toe.rules import Board, Mark, Outcome


class Game(Versioned):
    x_name = models.CharField(max_length=NAME_LENGTH)
    o_name = models.CharField(max_length=NAME_LENGTH)
    x_visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    o_visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    moves = models.JSONField(default=list)
    # The score before this game, so that a long series costs no more to show than a short one.
    x_earlier_wins = models.PositiveIntegerField(default=0)
    o_earlier_wins = models.PositiveIntegerField(default=0)
    earlier_ties = models.PositiveIntegerField(default=0)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.x_name} against {self.o_name}"

    def get_absolute_url(self) -> str:
        return reverse("tic_tac_toe:game", args=[self.pk])

    @property
    def board(self) -> Board:
        return Board(tuple(self.moves))

    @property
    def outcome(self) -> Outcome | None:
        return self.board.outcome

    @property
    def ties(self) -> int:
        return self.earlier_ties + (self.outcome is not None and self.outcome.winner is None)

    def name(self, mark: Mark) -> str:
        return self.x_name if mark is Mark.X else self.o_name

    def wins(self, mark: Mark) -> int:
        earlier = self.x_earlier_wins if mark is Mark.X else self.o_earlier_wins
        return earlier + (self.outcome is not None and self.outcome.winner is mark)

    def has_player(self, visitor: str) -> bool:
        return visitor in {self.x_visitor, self.o_visitor}

    def move(self, cell: int) -> None:
        self.change(moves=list(self.board.play(cell).moves))

    @transaction.atomic
    def start_rematch(self) -> None:
        """The players swap marks, so that they take turns to begin."""
        if not self.outcome:
            raise Refusal("Finish this game first.")
        if self.rematch is None:
            rematch = Game.objects.create(
                x_name=self.o_name,
                o_name=self.x_name,
                x_visitor=self.o_visitor,
                o_visitor=self.x_visitor,
                x_earlier_wins=self.wins(Mark.O),
                o_earlier_wins=self.wins(Mark.X),
                earlier_ties=self.ties,
            )
            self.change(rematch=rematch)
