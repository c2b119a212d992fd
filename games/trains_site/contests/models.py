from contextlib import nullcontext, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.classrooms.models import Room, Round, Student
from games.common.forgetting import FORMER_PLAYER
from games.common.ids import ID_LENGTH
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.common.models import Versioned
from games.common.names import numbered
from games.common.refusal import Refusal
from games.trains_site.tournaments.models import Tournament

STARTER = Path(__file__).with_name("starter.txt")
DEFAULT_MAP = "north-america"  # It suits a league's tables of four, and a knock-out's of eight.
OUR_FAULT = "The sandbox failed, which is our fault and not your bot’s. Please try again."
SWITCHED_OFF = "An admin has switched bot contests off, so no bot can run."


class Bot(Versioned):
    """A student's work. Its `version` counts the changes of the draft."""

    student = models.OneToOneField(Student, models.CASCADE)
    draft = models.TextField()  # What is in the editor.
    tab = models.CharField(max_length=ID_LENGTH, default="")  # The page that last wrote it.

    def __str__(self) -> str:
        return f"{self.student}’s bot"

    @classmethod
    def of(cls, student: Student) -> "Bot":
        bot = cls.objects.filter(student=student).first() or cls._start(student)
        bot.student = student
        return bot

    @classmethod
    @transaction.atomic
    def _start(cls, student: Student) -> "Bot":
        """A student who has just been erased gets one that is not saved, for their last page."""
        Room.objects.select_for_update().filter(pk=student.room_id).first()  # As erasing does.
        starter = {"draft": STARTER.read_text("utf-8")}
        if not Student.objects.filter(pk=student.pk).exists():
            return cls(student=student, **starter)
        return cls.objects.get_or_create(student=student, defaults=starter)[0]

    @property
    def topic(self) -> str:
        """Signalled by its versions and runs, and not by typing."""
        return f"bot/{self.pk}"

    @property
    def is_edited(self) -> bool:
        return self.version > 0

    @property
    def last_saved(self) -> "Version | None":
        return self.versions.exclude(state=State.KEPT).first()

    @property
    def entry(self) -> "Version | None":
        return self.versions.filter(state=State.ACCEPTED).first()


class State(models.TextChoices):
    CHECKING = "checking", "Being checked"
    ACCEPTED = "accepted", "Passed"
    REFUSED = "refused", "Did not pass"
    UNCHECKED = "unchecked", "Not checked"  # The sandbox failed, or is switched off.
    KEPT = "kept", "Unsaved text"  # A draft that something else took the place of.


class Version(models.Model):
    bot = models.ForeignKey(Bot, models.CASCADE, "versions", db_index=False)
    number = models.PositiveIntegerField()
    created = models.DateTimeField(default=timezone.now)
    source = models.TextField()
    state = models.CharField(max_length=10, choices=State)
    error = models.TextField(default="")  # Why it was refused, or not checked.

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["bot", "number"], name="one_version")]

    def __str__(self) -> str:
        return f"Version {self.number}"


class Run(Task):
    """Something that a worker does with a student's code."""

    QUEUE_TIMEOUT = timedelta(seconds=15)  # A whole class may press Save at once.

    class Kind(models.TextChoices):
        CHECK = "check"
        TRY = "try"
        MEASURE = "measure"

    bot = models.ForeignKey(Bot, models.CASCADE, "runs")
    kind = models.CharField(max_length=10, choices=Kind)
    version = models.ForeignKey(Version, models.CASCADE, null=True)  # that is checked
    source = models.TextField()
    map_data = models.BinaryField()
    seed = models.PositiveIntegerField()

    changed = models.DateTimeField(default=timezone.now)  # When it was asked for, or ended.
    system_error = models.TextField(default="")
    bot_error = models.JSONField(null=True)  # A `trials.Problem`.
    table_data = models.BinaryField(default=b"")  # The game of a try, or that of the error.
    prints = models.JSONField(default=dict)  # In that game, by turn.
    measured = models.JSONField(null=True)  # A `measuring.Measure`, of the deals so far.

    # What a measure carries from one slice to the next.
    rival = models.ForeignKey(Version, models.CASCADE, "+", null=True)  # to compare it with
    seconds = models.FloatField(default=0)  # of play
    unfinished_deal = models.BinaryField(default=b"")  # A list of stored tables, in MessagePack.

    class Meta:
        ordering = ["-changed", "-pk"]
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(status__in=UNDER_WAY), name="waiting_runs"
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("contests:replay", args=[self.key])

    @property
    def live_topic(self) -> str:
        return f"bot/{self.bot_id}"

    def finish(self, **fields: Any) -> None:
        error = fields.get("bot_error")
        verdict = (State.REFUSED, error["text"]) if error else (State.ACCEPTED, "")
        self._end(*verdict, status=Status.FINISHED, **fields)

    def fail(self, why: str = OUR_FAULT) -> None:
        self._end(State.UNCHECKED, why, status=Status.FAILED, system_error=why)

    def _end(self, state: State, error: str, **fields: object) -> None:
        # The projector shows who has an entry. The change is refused if the room has just gone.
        with (
            suppress(Refusal, ObjectDoesNotExist),
            self.bot.student.room.changing() if self.version_id else nullcontext(),
        ):
            if self.update_if(self.is_ours, changed=timezone.now(), **fields) and self.version_id:
                Version.objects.filter(pk=self.version_id).update(state=state, error=error)


class ContestRound(models.Model):
    """The league or knock-out that a round is."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="contest")
    tournament = models.OneToOneField(
        Tournament, models.SET_NULL, null=True, related_name="contest"
    )

    def __str__(self) -> str:
        return str(self.round)  # It heads the round's columns in the CSV.

    def names(self) -> dict[str, str]:
        """Each player's name today, by key. A house bot is named after its strategy."""
        today = {student.pk: student.name for student in self.round.room.students_as_shown()}
        students = dict(self.entries.values_list("key", "student"))
        names: dict[str, str] = {}
        for key, strategy in self.tournament.players if self.tournament else ():
            name = today.get(students[key], FORMER_PLAYER) if key in students else strategy
            names[key] = numbered(name, names.values())
        return names

    def sources(self) -> dict[str, str]:
        """Each entry's, by key. The starter bot stands in for one that has been erased."""
        entered = Version.objects.filter(
            bot__student=models.OuterRef("student"), number=models.OuterRef("version_number")
        )
        found = self.entries.values_list("key", models.Subquery(entered.values("source")))
        return {key: source or STARTER.read_text("utf-8") for key, source in found}


class Entry(models.Model):
    """A student's bot in a round, and once that is over, how it did."""

    round = models.ForeignKey(ContestRound, models.CASCADE, "entries")
    student = models.ForeignKey(Student, models.SET_NULL, null=True)
    key = models.TextField()  # Its player in the tournament.
    version_number = models.PositiveIntegerField()
    score = models.FloatField(null=True)
    low = models.FloatField(null=True)  # A knock-out has no interval.
    high = models.FloatField(null=True)
    ejections = models.PositiveIntegerField(default=0)


class ContestsDisabled(models.Model):
    """While there is a row, contests are switched off."""
