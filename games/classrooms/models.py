from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.contrib.auth.models import User
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.classrooms import nicknames
from games.classrooms.codes import CODE_LENGTH, KEY_LENGTH, new_code, new_key
from games.common.forms import FULL_NAME_LENGTH
from games.common.ids import ID_LENGTH
from games.common.live import presence
from games.common.live.signals import signal
from games.common.names import fold
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.common.text import on_a_clock

TITLE_LENGTH = 80
MAX_PLAYERS = 100  # In a live round.


class Room(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    title = models.CharField(max_length=TITLE_LENGTH, default="")
    teachers = models.ManyToManyField(User, related_name="rooms")
    activity_slug = models.CharField(max_length=20)
    options = models.JSONField(default=dict)  # Each activity's own, under its slug.
    created = models.DateTimeField(default=timezone.now)
    # Raised by every change but a move, so that a live page can tell that nothing is new.
    version = models.PositiveIntegerField(default=0)
    round_number = models.PositiveIntegerField(default=0)
    is_playing = models.BooleanField(default=False)
    # The timer of the latest round, and while that round goes on, when it runs out.
    minutes = models.PositiveIntegerField(null=True)
    ends_at = models.DateTimeField(null=True)
    # Students who were removed or forgotten during the latest round. No more may be kept of them.
    erased_in_round = models.PositiveIntegerField(default=0)
    last_number = models.PositiveIntegerField(default=0)  # See `Student.number`.
    is_locked = models.BooleanField(default=False)
    # What the projector shows.
    shows_everyone = models.BooleanField(default=False)
    hides_names = models.BooleanField(default=False)
    # Of the form that opened it, so that sending the form again opens no second room.
    form_key = models.UUIDField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["activity_slug", "form_key"], name="one_room_a_form")
        ]

    def __str__(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    def get_absolute_url(self) -> str:
        return reverse("classrooms:room", args=[self.code])

    @classmethod
    @transaction.atomic
    def open(cls, form_key: UUID | None = None, *, teacher: User, **fields: Any) -> "Room":
        code = new_code()
        while cls.objects.filter(code=code).exists():
            code = new_code()
        fields["form_key"] = uuid5(form_key or uuid4(), str(teacher.pk))
        room, is_new = cls.objects.get_or_create(**fields, defaults={"code": code})
        if is_new:
            room.teachers.add(teacher)
        return room

    @property
    def elsewhere_url(self) -> str:
        """Its page that does not take a student's games from their other browser."""
        return f"{self.join_url}?elsewhere"

    @property
    def join_url(self) -> str:
        return reverse("classrooms:join", args=[self.code])

    @property
    def place(self) -> str:
        """Where its students and its teacher are present."""
        return f"room/{self.pk}"

    @property
    def topic(self) -> str:
        """Signalled by every change but a move."""
        return f"{self.place}/changes"

    @property
    def moves_topic(self) -> str:
        return f"{self.place}/moves"

    @property
    def presence_topic(self) -> str:
        return presence.topic(self.place)

    def check_in(self, visitor: str) -> None:
        presence.check_in([presence.Visit(self.place, visitor)])

    def check_out(self, visitor: str) -> None:
        presence.check_out(presence.Visit(self.place, visitor))

    def present(self) -> set[str]:
        """The visitors who are here."""
        return presence.at(self.place)

    @property
    def phase(self) -> str:
        """The round and whether it is over. A page reloads when this changes."""
        return f"{self.round_number}-{'playing' if self.is_playing else 'over'}"

    @property
    def rounds_ended(self) -> int:
        return self.round_number - self.is_playing

    @property
    def is_time_up(self) -> bool:
        return self.ends_at is not None and self.ends_at <= timezone.now()

    @property
    def seconds_left(self) -> int:
        return max(0, ceil((self.ends_at - timezone.now()).total_seconds())) if self.ends_at else 0

    @property
    def time_left(self) -> str:
        return on_a_clock(self.seconds_left)

    def students_as_shown(self) -> "list[Student]":
        """With numbers for names if the teacher hides those, so do not save them."""
        students = list(self.students.all())
        for student in students:
            student.name = student.hidden_name if self.hides_names else str(student)
            student.namesake = 1
        return students

    def students_by_name(self) -> "list[Student]":
        return sorted(self.students.all(), key=lambda student: fold(str(student)))

    def players(self) -> "list[Student]":
        """Whom a new round may take: first those who are here, then who has waited longest."""
        here = self.present()
        last_played = models.Max("result__round__number", default=0)
        everyone = self.students.alias(last=last_played).order_by("last", "pk")
        students = [s for s in everyone if s.visitor in here or not s.is_listed]
        students.sort(key=lambda student: student.visitor not in here)
        return sorted(students[:MAX_PLAYERS], key=lambda student: student.pk)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wraps every change that the room's pages show, except for a move."""
        with self.held():
            self.version += 1
            yield
            self.save()
            signal(self.topic)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Reads the room anew and keeps other changes out. An update locks on any database."""
        with transaction.atomic():
            if not Room.objects.filter(pk=self.pk).update(version=models.F("version")):
                raise Refusal(phrase("This room has been deleted."))
            self.refresh_from_db()
            yield


class Round(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    activity_slug = models.CharField(max_length=20)
    # Those who were not here when it ended.
    absent: "models.ManyToManyField[Student, Any]" = models.ManyToManyField(
        "Student", related_name="+"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_round_each")]

    def __str__(self) -> str:
        return phrase("Round %(number)s", number=self.number)


class Hosted(models.Model):
    """A game's row that may belong to a room, and is then deleted with it."""

    room = models.ForeignKey(Room, models.CASCADE, null=True, related_name="+")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="+")  # Not practice.

    class Meta:
        abstract = True


class Students(models.QuerySet["Student"]):
    def of(self, visitor: str) -> "Students":
        """Those that any of this visitor's devices is signed in as. See also `sign_ins`."""
        return self.filter(pk__in=SignIn.current().filter(visitor=visitor).values("student"))

    def known_to(self, visitor: str) -> "Students":
        """Also those whose sign-in has expired."""
        signed_in = SignIn.objects.filter(visitor=visitor).values("student")
        return self.filter(models.Q(pk__in=signed_in) | models.Q(visitor=visitor))


class Student(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="students")
    # Who holds their live games: the browser that last opened the room, or else nobody's id.
    visitor = models.CharField(max_length=ID_LENGTH)
    name = models.CharField(max_length=FULL_NAME_LENGTH)
    namesake = models.PositiveIntegerField(default=1)  # 2 for the room's second of that name.
    is_listed = models.BooleanField(default=False)  # The teacher entered them.
    ids = models.JSONField(default=dict)  # Every ID in the class list, by its heading.
    school_id = models.TextField(default="")  # The one of them that is shown.
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    number = models.PositiveIntegerField(default=0)  # In the room, which never gives it out again.
    # If that happened while a round was going on.
    joined_in_round = models.PositiveIntegerField(null=True)
    left_in_round = models.PositiveIntegerField(null=True)
    is_second_try = models.BooleanField(default=False)  # The browser had played in that round.
    # The game that the student plays alone, in place of the round's.
    practice_id = models.CharField(max_length=ID_LENGTH, default="")

    objects = Students.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["visitor", "room"], name="one_place_each")]

    def __str__(self) -> str:
        """The name, told apart from every other in the room."""
        return nicknames.told_apart(self.name, self.namesake)

    @property
    def visitors(self) -> set[str]:
        return {self.visitor, *self.sign_ins.values_list("visitor", flat=True)}

    @property
    def spaced_key(self) -> str:
        return f"{self.key[:5]} {self.key[5:]}"

    @property
    def hidden_name(self) -> str:
        return nicknames.HIDDEN.fill(number=str(self.number))

    @property
    def topic(self) -> str:
        """Signalled when its browser loses this place."""
        return f"place/{self.pk}"

    @property
    def sits_out(self) -> bool:
        room = self.room
        return self.is_second_try and room.is_playing and self.joined_in_round == room.round_number


class SignIn(models.Model):
    """A browser that may act as a student. One that used the key has a session, and expires."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="sign_ins")
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    session = models.CharField(max_length=ID_LENGTH, default="")
    expires = models.DateTimeField(null=True)

    @classmethod
    def current(cls) -> "models.QuerySet[SignIn]":
        return cls.objects.exclude(expires__lte=timezone.now())


class Result(models.Model):
    """What a student got in a round that has ended."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="results")
    student = models.ForeignKey(Student, models.CASCADE)
    points = models.FloatField()
    figures = models.JSONField(null=True)  # See `Activity.measure`.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "student"], name="one_result_each")]


class LostPlace(models.Model):
    """A browser has lost a student's place. One row stands for each game, and one for the room."""

    class Reason(models.TextChoices):
        REMOVED = "removed"
        MOVED = "moved"  # The games, to another of the student's browsers.
        NEW_KEY = "new key"
        LEFT = "left"

    room = models.ForeignKey(Room, models.CASCADE, related_name="lost_places")
    visitor = models.CharField(max_length=ID_LENGTH, db_index=True)
    game_id = models.CharField(max_length=ID_LENGTH)
    reason = models.CharField(max_length=7, choices=Reason, default="")
