from random import SystemRandom

from django.db import models
from django.urls import reverse

from games.bulls_and_cows import rules
from games.common.ids import ID_LENGTH, new_id
from games.common.models import Versioned


def random_secret() -> str:
    return rules.random_secret(SystemRandom())


class Puzzle(models.Model):
    """A secret, which several games may share."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    secret = models.CharField(max_length=rules.CODE_LENGTH, default=random_secret)

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"


class Game(Versioned):
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="games")
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    guesses = models.JSONField(default=list)
    gave_up = models.BooleanField(default=False)
    # How many guesses had been made, each time that help was asked for.
    helped_after = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Bulls and Cows {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("bulls_and_cows:game", args=[self.pk])

    def replay(self) -> rules.Game:
        played = rules.Game(self.puzzle.secret)
        for guess in self.guesses:
            played.guess(guess)
        played.gave_up = self.gave_up
        return played

    @property
    def shown_secret(self) -> str | None:
        return self.puzzle.secret if self.replay().is_over else None

    @property
    def wants_help(self) -> bool:
        return len(self.guesses) in self.helped_after and not self.replay().is_over

    def guess(self, typed: str) -> None:
        played = self.replay()
        played.guess(typed)
        self.change(guesses=[turn.guess for turn in played.history])

    def give_up(self) -> None:
        self.replay().give_up()
        self.change(gave_up=True)

    def ask_for_help(self) -> None:
        if self.replay().is_over:
            raise rules.GameOver
        if not self.wants_help:
            self.change(helped_after=[*self.helped_after, len(self.guesses)])
