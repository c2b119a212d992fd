from datetime import timedelta
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from msgspec import msgpack

from games.common.coding import to_utf8
from games.common.ids import ID_LENGTH
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.common.models import Versioned
from games.common.phrases import phrase
from games.sandbox import Source
from games.workshop.comments import with_translated_comments
from games.workshop.exercise import Exercise, Verdict
from games.workshop.exercises import offered
from games.workshop.trial import Options, Outcome, Trial
from games.workshop.verdicts import say

FILE_NAME = "my_bot.py"
OUR_FAULT = phrase(
    "The sandbox failed, which is our fault and not your program’s. Please try again."
)
SWITCHED_OFF = phrase("An admin has switched bots off, so no code can run.")


def version_name(number: int) -> str:
    return phrase("Version %(number)s", number=str(number))


class Bot(Versioned):
    """Someone's work on an exercise. Its `version` counts the changes of the draft.

    It is a visitor's, or else an app above this one hosts it, and erases it.
    """

    exercise_slug = models.CharField(max_length=30)
    visitor = models.CharField(max_length=ID_LENGTH, default="")
    room_id = models.BigIntegerField(null=True)  # A room's bots share its part of the workers.
    draft = models.TextField()  # What is in the editor.
    helpers = models.JSONField(default=dict)  # The draft's. See `Version.helpers`.
    tab = models.CharField(max_length=ID_LENGTH, default="")  # The page that last wrote it.
    displaced = models.PositiveIntegerField(null=True)  # The version that `tab` wrote over unseen.
    hints = models.JSONField(default=dict)  # How many have been shown, by goal.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["visitor", "exercise_slug"],
                condition=~models.Q(visitor=""),
                name="one_bot_an_exercise",
            )
        ]
        indexes = [models.Index(fields=["visitor", "created"], name="bots_of_a_visitor")]

    def get_absolute_url(self) -> str:
        return reverse("workshop:editor", args=[self.exercise_slug])

    @classmethod
    def of(cls, visitor: str, exercise: Exercise) -> "Bot":
        """Stores nothing: a visitor who has none gets a new one, which is not saved."""
        stored = cls.objects.filter(visitor=visitor, exercise_slug=exercise.slug).first()
        return stored or cls(visitor=visitor, exercise_slug=exercise.slug, draft=exercise.starter)

    @property
    def is_stored(self) -> bool:
        return not self._state.adding

    @property
    def exercise(self) -> Exercise:
        return offered()[self.exercise_slug]

    @property
    def topic(self) -> str:
        """Signalled by its versions and runs, and not by typing."""
        return f"bot/{self.pk}"

    @property
    def helper_files(self) -> list[tuple[str, str]]:
        """For a template, where `helpers.items` would find a helper called "items"."""
        return sorted(self.helpers.items())

    @property
    def is_edited(self) -> bool:
        return self.version > 0

    def as_shown(self, source: str) -> str:
        """Until the first change, its text is the starter, whose comments follow the reader."""
        return source if self.is_edited else with_translated_comments(source)

    @property
    def last_saved(self) -> "Version | None":
        return self.versions.filter(is_saved=True).first()

    @property
    def last_passed(self) -> "Version | None":
        return self.versions.filter(has_passed=True).first()


class BotTask(Task):
    """Something that a worker does with a bot's code, a slice at a time."""

    QUEUE_TIMEOUT = timedelta(seconds=15)  # A whole class may press Save at once.

    bot_id: str
    asked = models.DateTimeField(default=timezone.now)  # The page shows the latest first.

    class Meta:
        abstract = True

    @property
    def live_topic(self) -> str:
        return f"bot/{self.bot_id}"

    @property
    def system_error(self) -> str:
        """Why it ended with no result, for which the program is not to blame."""
        reasons: dict[str, str] = {Status.FAILED: OUR_FAULT, Status.CANCELLED: SWITCHED_OFF}
        return reasons.get(self.status, "")


class Version(BotTask):
    """A text that can be brought back. One that is saved is also judged."""

    bot = models.ForeignKey(Bot, models.CASCADE, "versions", db_index=False)
    number = models.PositiveIntegerField()
    source = models.TextField()
    helpers = models.JSONField(default=dict)  # The text of modules that come with it, by name.
    is_saved = models.BooleanField()  # If not, it was only tried, or other text took its place.
    is_pinned = models.BooleanField(default=False)  # Its host needs it, however old it gets.
    verdict_data = models.BinaryField(default=b"")
    has_passed = models.BooleanField(default=False)  # It has reached the first goal.
    score = models.JSONField(null=True)  # From the last run that gave one.

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["bot", "number"], name="one_version_a_number")
        ]
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(status__in=UNDER_WAY), name="pending_versions"
            )
        ]

    def __str__(self) -> str:
        return version_name(self.number)

    @property
    def program(self) -> Source:
        helpers = tuple((name, to_utf8(text)) for name, text in sorted(self.helpers.items()))
        return Source(FILE_NAME, to_utf8(self.source), helpers)

    @cached_property
    def verdict(self) -> Verdict | None:
        return msgpack.decode(self.verdict_data, type=Verdict) if self.verdict_data else None

    @property
    def why_not_passed(self) -> str:
        """Empty if it has passed, or may yet."""
        if self.has_passed:
            return ""
        exercise, verdict = self.bot.exercise, self.verdict or Verdict()
        finding = verdict.problem or verdict.missed.get(exercise.goals[0].name)
        return say(exercise, finding) if finding else self.system_error


class Run(BotTask):
    """A trial of one version. It is `stopped` if its author has stopped it."""

    class Kind(models.TextChoices):
        TRY = "try"
        MEASURE = "measure"

    bot = models.ForeignKey(Bot, models.CASCADE, "runs")
    version = models.ForeignKey(Version, models.CASCADE, "runs")
    kind = models.CharField(max_length=10, choices=Kind)
    options_data = models.BinaryField()
    outcome_data = models.BinaryField(default=b"")
    by_host = models.BooleanField(default=False)  # Such as a teacher. The author is not shown it.

    class Meta:
        ordering = ["-pk"]
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(status__in=UNDER_WAY), name="pending_runs"
            )
        ]

    @property
    def source(self) -> str:
        return self.version.source

    @property
    def trial(self) -> Trial:
        trial: Trial = self.bot.exercise.trials[self.kind]
        return trial

    @cached_property
    def options(self) -> Options:
        options: Options = msgpack.decode(self.options_data)
        return options

    @cached_property
    def outcome(self) -> Outcome | None:
        return msgpack.decode(self.outcome_data, type=Outcome) if self.outcome_data else None


class Audience(models.TextChoices):
    EVERYONE = "everyone", gettext_lazy("Everyone")
    CLASSES = "classes", gettext_lazy("Members of a class, teachers and admins")
    NOBODY = "nobody", gettext_lazy("Nobody")


class Setting(models.Model):
    """Who may run code. There is one row, once an admin has chosen."""

    audience = models.CharField(max_length=10, choices=Audience)

    @classmethod
    def current(cls) -> str:
        chosen = cls.objects.values_list("audience", flat=True).first()
        return chosen or (Audience.CLASSES if settings.PUBLIC_URL else Audience.EVERYONE)
