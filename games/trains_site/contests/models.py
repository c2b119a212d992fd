from django.db import models

from games.classrooms.models import Round, Student
from games.common.forgetting import FORMER_PLAYER
from games.common.names import numbered
from games.trains_site.exercise.exercise import Trains
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot, Version


class StudentBot(models.Model):
    """Says whose a bot of the workshop's is. Deleting it erases the bot (`hosting.erase_bot`)."""

    student = models.OneToOneField(Student, models.CASCADE)
    bot = models.OneToOneField(Bot, models.DO_NOTHING, related_name="student_link")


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
            bot__student_link__student=models.OuterRef("student"),
            number=models.OuterRef("version_number"),
        )
        found = self.entries.values_list("key", models.Subquery(entered.values("source")))
        return {key: source or Trains().starter for key, source in found}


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
