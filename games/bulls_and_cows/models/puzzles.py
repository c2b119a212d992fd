"""Secrets, and the games in which a visitor guesses one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from random import SystemRandom

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from games.bulls_and_cows import rules
from games.bulls_and_cows.standings import standing
from games.classrooms.models import Hosted, Room
from games.common.forms import FULL_NAME_LENGTH, NAME_LENGTH
from games.common.ids import ID_LENGTH, new_id
from games.common.live.signals import Subject, signal
from games.common.models import DailyTally, Versioned
from games.common.names import fold, shown_name
from games.common.phrases import phrase
from games.common.refusal import Refusal

MAX_GUESSES = 200
MAX_CHALLENGERS = 500
TITLE_LENGTH = 60
GAVE_UP = 0  # In a tally, in place of a number of guesses.


def random_secret() -> str:
    return rules.random_secret(SystemRandom())


class Puzzle(Hosted):
    """A secret, which several games may share: a challenge, the daily secret, or a room's."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    secret = models.CharField(max_length=rules.CODE_LENGTH, default=random_secret)
    # The visitor who set a challenge, and may look at all of its games.
    setter = models.CharField(max_length=ID_LENGTH, blank=True, db_index=True)
    setter_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    day = models.DateField(null=True, blank=True, unique=True)
    allows_help = models.BooleanField(default=True)
    # Whether a player who gives up has to wait for the secret until the puzzle is closed.
    hides_until_closed = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    # Someone typed it in at the player's own screen, so its game is in no record.
    is_at_one_screen = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["setter", "created", "id"], name="history_of_challenges")]

    def __str__(self) -> str:
        if self.day:
            return phrase("Daily secret of %(day)s", day=date_format(self.day))
        if self.setter_name:
            return self.title or phrase("%(name)s’s secret", name=shown_name(self.setter_name))
        return self.title or phrase("A secret")

    def get_absolute_url(self) -> str:
        return reverse("bulls_and_cows:challenge", args=[self.pk])

    @classmethod
    def challenges(cls) -> "models.QuerySet[Puzzle]":
        """The puzzles that anyone with the link may play."""
        return cls.objects.filter(room=None).exclude(setter="")

    def game_for(self, visitor: str, name: str = "") -> "Game":
        """The visitor's one game of this puzzle, which starts now if it has not yet."""
        game, is_new = self.games.get_or_create(visitor=visitor, defaults={"name": name})
        if is_new:
            signal(*game.shown_in)
        return game

    @transaction.atomic
    def admit(self, visitor: str, name: str) -> "Game":
        """A friend takes the challenge, under a name that neither its setter nor a player has."""
        Puzzle.objects.select_for_update().get(pk=self.pk)  # Friends are admitted one at a time.
        others = self.games.exclude(visitor=visitor).values_list("name", flat=True)
        if len(others) >= MAX_CHALLENGERS:
            raise Refusal(
                phrase("This challenge is full: it takes %(limit)s players.", limit=MAX_CHALLENGERS)
            )
        if fold(name) == fold(self.setter_name):
            raise Refusal(
                phrase(
                    "“%(name)s” set this challenge. Choose a different name.", name=self.setter_name
                )
            )
        if namesake := {fold(other): other for other in others}.get(fold(name)):
            raise Refusal(
                phrase(
                    "Someone called “%(name)s” has played. Try adding an initial.", name=namesake
                )
            )
        return self.game_for(visitor, name)

    def withdraw(self) -> None:
        """Removes a challenge. Its games belong to their players, and go on as ordinary ones."""
        self.setter = self.setter_name = self.title = ""
        self.save(update_fields=["setter", "setter_name", "title"])
        signal(self)

    @transaction.atomic
    def close(self) -> None:
        self.closed = True
        self.save(update_fields=["closed"])
        # This refuses a guess that is on its way, too.
        self.games.update(version=models.F("version") + 1)
        for game in self.games.only("puzzle", "version"):
            signal(game)


class Tally(DailyTally):
    puzzle = models.ForeignKey(Puzzle, models.CASCADE)
    cracked_in = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["puzzle", "cracked_in"], name="one_tally_of_a_result")
        ]


class Game(Versioned):
    """A stored `rules.Game`."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="games")
    visitor = models.CharField(max_length=ID_LENGTH)
    name = models.CharField(max_length=FULL_NAME_LENGTH + 10, blank=True)  # With a number.
    guesses = models.JSONField(default=list)
    # The number of guesses once the game is won, so that the database can count a record.
    cracked_in = models.PositiveIntegerField(null=True)
    gave_up = models.BooleanField(default=False)
    # A daily game that ended after its day is in no streak.
    ended_late = models.BooleanField(default=False)
    # How many guesses had been made, each time that help was asked for.
    helped_after = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["visitor", "puzzle"], name="one_game_of_a_puzzle")
        ]
        indexes = [models.Index(fields=["visitor", "created", "id"], name="history_of_guessing")]

    def get_absolute_url(self) -> str:
        return self.room.join_url if self.room else reverse("bulls_and_cows:game", args=[self.pk])

    @classmethod
    def find(cls, pk: str) -> "Game | None":
        return cls.objects.select_related("puzzle").filter(pk=pk).first()

    @property
    def room(self) -> Room | None:
        return self.puzzle.room

    @property
    def shown_in(self) -> Sequence[Subject]:
        return [self.room.moves_topic if self.room else self.puzzle]

    def _replay(self) -> rules.Game:
        game = rules.Game(self.puzzle.secret)
        for guess in self.guesses:
            game.guess(guess)
        if self.gave_up:
            game.give_up()
        return game

    @contextmanager
    def _playing(self) -> Iterator[rules.Game]:
        """The game to make a move in. What the rules make of the move is then saved."""
        if self.puzzle.closed:
            raise rules.GameOver
        game = self._replay()
        yield game
        guesses = [turn.guess for turn in game.history]
        cracked_in = len(guesses) if game.won else None
        day = self.puzzle.day if game.is_over else None
        is_late = day is not None and day < timezone.localdate()
        with transaction.atomic():
            self.change(
                guesses=guesses, cracked_in=cracked_in, gave_up=game.gave_up, ended_late=is_late
            )
            if day:
                Tally.add(puzzle=self.puzzle, cracked_in=cracked_in or GAVE_UP)

    @property
    def history(self) -> list[rules.Turn]:
        return self._replay().history

    @property
    def won(self) -> bool:
        return self.cracked_in is not None

    @property
    def was_just_won(self) -> bool:
        return self.won and timezone.now() - self.changed < timedelta(seconds=10)

    @property
    def is_over(self) -> bool:
        return self.won or self.gave_up or self.puzzle.closed

    @property
    def shown_secret(self) -> str | None:
        waits = self.puzzle.hides_until_closed and not (self.won or self.puzzle.closed)
        return self.puzzle.secret if self.is_over and not waits else None

    @property
    def wants_help(self) -> bool:
        asked = len(self.guesses) in self.helped_after
        return asked and self.puzzle.allows_help and not self.is_over

    @property
    def standing(self) -> str:
        """How the game stands, in words that tell nothing about the secret."""
        ending = "gave up" if self.gave_up else "out of time" if self.is_over else "open"
        return standing("won" if self.won else ending, len(self.guesses), bool(self.helped_after))

    def guess(self, typed: str) -> None:
        with self._playing() as game:
            game.guess(typed)
            code = game.history[-1].guess
            if code in self.guesses:
                number = self.guesses.index(code) + 1
                raise Refusal(
                    phrase(
                        "That was guess %(number)s already. That cost you no turn.", number=number
                    )
                )
            if len(game.history) > MAX_GUESSES:
                raise Refusal(
                    phrase(
                        "A game takes at most %(limit)s guesses. Give up to end it.",
                        limit=MAX_GUESSES,
                    )
                )

    def give_up(self) -> None:
        with self._playing() as game:
            game.give_up()

    def ask_for_help(self) -> None:
        if self.is_over:
            raise rules.GameOver
        if not self.puzzle.allows_help:
            raise Refusal(phrase("SmartGuy is switched off for this secret."))
        if not self.wants_help:
            self.change(helped_after=[*self.helped_after, len(self.guesses)])
