from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.classrooms.assignments.models import Assignment
from games.classrooms.contest import opens_on_contest
from games.classrooms.models import Room, Student
from games.common.forgetting import FORMER_PLAYER
from games.common.names import fold, numbered, shown_name
from games.common.phrases import phrase, translated
from games.trains.plugins.sandbox import Code
from games.trains_site.exercise.exercise import Trains
from games.trains_site.exercise.trials import code_of
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Version


class Stage(models.TextChoices):
    WAITING = "waiting"  # For versions that were saved before it to be judged.
    PLAYING = "playing"
    OVER = "over"
    UNPLAYABLE = "unplayable"  # The bots that it waited for left it with too few.


UNDER_WAY = (Stage.WAITING, Stage.PLAYING)


class ContestRound(models.Model):
    """A league or a knock-out between the bots of a Trains assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="contest_rounds")
    number = models.PositiveIntegerField()
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.WAITING)
    created = models.DateTimeField(default=timezone.now)
    options = models.JSONField(default=dict)  # The fields of its RoundForm.
    map_data = models.BinaryField(default=b"")  # While it waits. Then its tournament has the map.
    tournament = models.OneToOneField(
        Tournament, models.SET_NULL, null=True, related_name="contest"
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "number"], name="one_contest_round_each")
        ]

    def __str__(self) -> str:
        return phrase("Round %(number)s", number=self.number)

    def get_absolute_url(self) -> str:
        return page_url(self.assignment)

    @property
    def title(self) -> str:
        """Of its tournament."""
        return phrase("Bot contest, round %(number)s", number=self.number)

    @property
    def is_under_way(self) -> bool:
        return self.stage in UNDER_WAY

    def names(self) -> dict[str, str]:
        """Each player's name today, for this reader, by key. A house bot has its strategy's."""
        today = {each.pk: each.name for each in self.assignment.room.students_as_shown()}
        students = dict(self.entries.values_list("key", "student"))
        former = shown_name(FORMER_PLAYER)
        names: dict[str, str] = {}
        taken: set[str] = set()
        for key, strategy in self.tournament.players if self.tournament else ():
            name = translated(today.get(students[key], former)) if key in students else strategy
            names[key] = numbered(name, names.values()) if fold(name) in taken else name
            taken.add(fold(names[key]))
        return names

    def programs(self) -> dict[str, Code]:
        """Each entry's, by key. The starter bot stands in for one that has been erased."""
        versions = Version.objects.filter(
            bot__work__assignment=self.assignment_id,
            bot__work__student__entry__round=self,
            bot__work__student__entry__version_number=models.F("number"),
        ).annotate(entry_key=models.F("bot__work__student__entry__key"))
        found = {each.entry_key: code_of(each.program) for each in versions}
        starter = Code.of(Trains().starter)
        return {key: found.get(key, starter) for key in self.entries.values_list("key", flat=True)}


class Entry(models.Model):
    """A student's bot in a round, and once that is over, how it did."""

    round = models.ForeignKey(ContestRound, models.CASCADE, "entries")
    student = models.ForeignKey(Student, models.SET_NULL, null=True)
    key = models.TextField()  # Its player in the tournament.
    version_number = models.PositiveIntegerField()
    score = models.FloatField(null=True)
    low = models.FloatField(null=True)  # A knock-out has no interval.
    high = models.FloatField(null=True)
    points = models.FloatField(default=0)
    ejections = models.PositiveIntegerField(default=0)


def first_assignment(room: Room) -> Assignment | None:
    return room.assignments.filter(number=1, exercise_slug=Trains.slug).first()


def page_url(assignment: Assignment) -> str:
    """Of its rounds."""
    if assignment.number == 1 and opens_on_contest(assignment.room):
        return assignment.room.get_absolute_url()
    return reverse("contests:rounds", args=[assignment.room.code, assignment.number])


def entries_topic(assignment_id: int) -> str:
    """Signalled when a student has a new entry. Their classmates do not watch it."""
    return f"contest/{assignment_id}/entries"
