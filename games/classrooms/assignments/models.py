from datetime import datetime
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classrooms.models import Room, Student
from games.common.refusal import Refusal
from games.workshop.exercise import Exercise
from games.workshop.exercises import offered
from games.workshop.models import Bot

MAX_ASSIGNMENTS = 50  # in a room
MAX_TITLE_LENGTH = 100


class Assignment(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="assignments")
    number = models.PositiveIntegerField()
    exercise_slug = models.CharField(max_length=30)
    # The teacher's own. Where one is empty, the exercise's serves.
    title = models.CharField(max_length=MAX_TITLE_LENGTH, default="")
    instructions = models.TextField(default="")
    starter = models.TextField(default="")
    weights = models.JSONField(default=dict)  # By goal. One that is missing weighs 1.
    due = models.DateTimeField(null=True)
    shows_marks = models.BooleanField(default=False)  # On the teacher's page, without being asked.
    # Of the form that added it, so that sending the form again adds no second one.
    form_key = models.UUIDField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_assignment_a_number")
        ]

    def __str__(self) -> str:
        return self.title or str(self.exercise.title)

    def get_absolute_url(self) -> str:
        return reverse("assignments:assignment", args=[self.room.code, self.number])

    @classmethod
    def add(cls, room: Room, exercise_slug: str, **fields: Any) -> "Assignment":
        """Raises Refusal."""
        with room.changing():
            if (key := fields.get("form_key")) and (
                added := room.assignments.filter(form_key=key).first()
            ):
                return added
            if room.assignments.count() >= MAX_ASSIGNMENTS:
                raise Refusal(
                    _("A room may have up to %(limit)d assignments.") % {"limit": MAX_ASSIGNMENTS}
                )
            return room.assignments.create(
                number=Numbering.take(room), exercise_slug=exercise_slug, **fields
            )

    @property
    def editor_url(self) -> str:
        """Where each student finds their own work."""
        return reverse("assignments:editor:page", args=[self.room.code, self.number])

    @property
    def exercise(self) -> Exercise:
        return offered()[self.exercise_slug]

    @property
    def starter_source(self) -> str:
        return self.starter or self.exercise.starter

    @property
    def goal_weights(self) -> dict[str, float]:
        return {goal.name: self.weights.get(goal.name, 1) for goal in self.exercise.goals}

    @property
    def topic(self) -> str:
        """Signalled when the teacher changes it or an extension, and not by students' work."""
        return f"assignment/{self.pk}"


class Numbering(models.Model):
    """A room never gives a number out again, or an old tab could save into another assignment."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="+")
    last = models.PositiveIntegerField(default=0)

    @classmethod
    def take(cls, room: Room) -> int:
        numbering = cls.objects.get_or_create(room=room)[0]
        highest = room.assignments.aggregate(n=models.Max("number", default=0))["n"]
        numbering.last = max(numbering.last, highest) + 1  # A migrated one was never counted.
        numbering.save()
        return numbering.last


class Work(models.Model):
    """Says whose a bot of the workshop's is. `hosting` erases the bot with either owner."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, "works", db_index=False)
    student = models.ForeignKey(Student, models.CASCADE, "works")
    bot = models.OneToOneField(Bot, models.CASCADE, related_name="work")
    due = models.DateTimeField(null=True)  # An extension.
    # The version that the teacher last entered, which is in time whenever that was.
    handed_in = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="one_work_each")
        ]

    @property
    def deadline(self) -> datetime | None:
        """An extension never gives less time than the class has."""
        due = self.assignment.due
        return max(due, self.due) if due and self.due else due

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline < timezone.now()
