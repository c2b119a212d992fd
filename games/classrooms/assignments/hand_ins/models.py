from datetime import timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import msgpack

from games.classrooms.assignments.hand_ins.files import File
from games.classrooms.assignments.hand_ins.programs import Program, program_of
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Student
from games.common.ids import ID_LENGTH, new_id
from games.workshop.models import Version

KEPT_FOR = timedelta(days=1)
MAX_DELIVERIES = 5  # of an assignment. The oldest makes way.


class Delivery(models.Model):
    """One upload of hand-ins: a preview until it is entered, and then a report."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    assignment = models.ForeignKey(Assignment, models.CASCADE, "deliveries")
    created = models.DateTimeField(default=timezone.now)
    is_entered = models.BooleanField(default=False)

    class Meta:
        ordering = ["-created"]

    def get_absolute_url(self) -> str:
        place = [self.assignment.room.code, self.assignment.number]
        return reverse("hand_ins:delivery", args=[*place, self.pk])

    @classmethod
    def start(cls, assignment: Assignment) -> Self:
        old = assignment.deliveries.values_list("pk", flat=True)[MAX_DELIVERIES - 1 :]
        cls.objects.filter(pk__in=list(old)).delete()
        return cls.objects.create(assignment=assignment)

    @classmethod
    def expired(cls) -> "models.QuerySet[Delivery]":
        return cls.objects.filter(created__lt=timezone.now() - KEPT_FOR)


class Doubt(models.TextChoices):
    NAMELESS = "nameless", _("Nothing says whose this is.")
    UNKNOWN = "unknown", _("Nobody in the class list has this name or ID.")
    SIMILAR = "similar", _("Nobody has this name, but one is close.")
    SEVERAL_STUDENTS = "several students", _("More than one student fits.")
    MISMATCH = "mismatch", _("The name and the ID do not agree.")
    SAME_STUDENT = "same student", _("Another hand-in seems to be from the same student.")
    SEVERAL_BOTS = "several bots", _("More than one file could be the bot.")
    NO_BOT = "no bot", _("No file defines what the exercise asks for.")


class HandIn(models.Model):
    """The files that seem to be one student's."""

    delivery = models.ForeignKey(Delivery, models.CASCADE, "hand_ins")
    name = models.TextField()  # As the files have it.
    lasting_id = models.TextField(default="")
    student = models.ForeignKey(Student, models.CASCADE, "+", null=True)
    is_new_student = models.BooleanField(default=False)
    doubt = models.CharField(max_length=20, choices=Doubt, default="")
    candidates = models.JSONField(default=list)  # The ids of students who may be meant.
    is_late = models.BooleanField(default=False)
    files_data = models.BinaryField()
    bot_index = models.PositiveIntegerField(null=True)  # None if there is no Python file.
    version = models.ForeignKey(Version, models.CASCADE, "+", null=True)  # Once it is entered.
    is_unchanged = models.BooleanField(default=False)  # It had been entered before.

    class Meta:
        ordering = ["pk"]

    @cached_property
    def files(self) -> list[File]:
        return msgpack.decode(self.files_data, type=list[File])

    @property
    def program(self) -> Program | None:
        if self.bot_index is None:
            return None
        return program_of(self.files[self.bot_index], self.files)
