from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from games.bulls_and_cows.models import Puzzle
from games.classrooms.codes import CODE_LENGTH, new_code
from games.common.forms import NAME_LENGTH
from games.common.ids import ID_LENGTH
from games.tic_tac_toe.models import Game as Match


class Room(models.Model):
    class Game(models.TextChoices):
        BULLS_AND_COWS = "bulls-and-cows", "Bulls and Cows"
        TIC_TAC_TOE = "tic-tac-toe", "Tic-Tac-Toe"

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    game = models.CharField(max_length=20, choices=Game)
    created = models.DateTimeField(default=timezone.now)
    # Raised by every change but a move, so that a poll can tell that nothing is new.
    version = models.PositiveIntegerField(default=0)
    round_number = models.PositiveIntegerField(default=0)
    is_playing = models.BooleanField(default=False)
    is_locked = models.BooleanField(default=False)
    allows_help = models.BooleanField(default=True)
    last_seen = models.DateTimeField(default=timezone.now)  # By any of its pages: see `presence`.
    online_since = models.DateTimeField(default=timezone.now)
    # Of the form that opened it, so that sending the form again opens no second room.
    form_key = models.UUIDField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["teacher", "game", "form_key"], name="one_room_a_form")
        ]

    def __str__(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    def get_absolute_url(self) -> str:
        return reverse("classrooms:room", args=[self.code])

    @classmethod
    def open(cls, form_key: UUID | None = None, **fields: Any) -> "Room":
        code = new_code()
        while cls.objects.filter(code=code).exists():
            code = new_code()
        fields["form_key"] = form_key or uuid4()
        return cls.objects.get_or_create(**fields, defaults={"code": code})[0]

    @property
    def join_url(self) -> str:
        return reverse("classrooms:join", args=[self.code])

    @property
    def phase(self) -> str:
        """A page is for one phase, and loads anew when that has passed."""
        return f"{self.round_number}-{'playing' if self.is_playing else 'over'}"


class Round(models.Model):
    """The games of a round. They know their players as visitors, as any game does."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    puzzle = models.OneToOneField(Puzzle, models.SET_NULL, null=True, related_name="round")
    matches = models.ManyToManyField(Match, related_name="rounds")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_round_each")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Pupil(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="pupils")
    visitor = models.CharField(max_length=ID_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    last_seen = models.DateTimeField(default=timezone.now)
    # Kept an opponent waiting, and has not been back since: gets no new opponent until then.
    is_away = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["visitor", "room"], name="one_place_each")]

    def __str__(self) -> str:
        return self.name


class Claim(models.Model):
    """A new browser asks for a pupil's place. It shows the claim's number, as proof of whose."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="claims")
    visitor = models.CharField(max_length=ID_LENGTH)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Request {self.pk}"


class LostPlace(models.Model):
    """A browser whose pupil was removed or moved to another, and the game that it had open."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="lost_places")
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    game_id = models.CharField(max_length=ID_LENGTH)

    def __str__(self) -> str:
        return f"A lost place in room {self.room}"


@receiver(pre_delete, sender=Room)
def _delete_games(instance: Room, **signal: Any) -> None:
    """A signal, because a room also goes when its teacher's account does."""
    Puzzle.objects.filter(round__room=instance).delete()
    Match.objects.filter(rounds__room=instance).delete()
