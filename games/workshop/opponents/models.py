from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, Self

import msgspec
from django.apps import apps
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.common.ids import ID_LENGTH, new_id
from games.common.jobs.models import Task
from games.common.matches.seats import Seat
from games.common.models import StaleVersion, Versioned
from games.common.names import HOMEMADE_BOT, numbered
from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.common.refusal import Refusal
from games.sandbox import Source
from games.workshop import access, exercises
from games.workshop.exercise import Exercise, Finding
from games.workshop.models import Bot, Version

MINE = "mine"  # In a start form, and as the `bot` of a seat.
MAX_LINKS = 50  # for a visitor


def can_play(version: Version) -> bool:
    """Until it has been judged, it has the benefit of the doubt."""
    return not version.verdict or version.verdict.starts


class Opponent(models.Model):
    """A copy of a saved version, so that no later saving or pruning changes a game."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created = models.DateTimeField(default=timezone.now)
    author = models.CharField(max_length=ID_LENGTH, db_index=True)  # Empty once forgotten.
    exercise_slug = models.CharField(max_length=40)
    number = models.PositiveIntegerField()  # of the version
    source_data = models.BinaryField()
    # Its id is then a link. It is never shared a second time, so a withdrawn link stays dead.
    is_shared = models.BooleanField(default=False)
    by_teacher = models.BooleanField(default=False)  # Or by an admin. They need no class.
    # If a host keeps the original. It erases the copies with it, by `visitors.erase`.
    hosted_bot = models.ForeignKey(Bot, models.SET_NULL, null=True, related_name="+")
    host_url = models.TextField(default="")  # The author's editor there, with `play/` below it.

    def get_absolute_url(self) -> str:
        return reverse("opponents:link", args=[self.pk])

    @classmethod
    def of(
        cls, author: str, exercise_slug: str, *, by_teacher: bool, is_shared: bool = False
    ) -> Self:
        """The copy of the last saved version. Raises Refusal."""
        exercise = exercises.offered()[exercise_slug]
        if not (version := Bot.of(author, exercise).last_saved):
            why = phrase("You have no bot for %(game)s yet. Write one first.", game=exercise.title)
            raise Refusal(why)
        return cls.copy(version, author, by_teacher=by_teacher, is_shared=is_shared)

    @classmethod
    def copy(
        cls,
        version: Version,
        author: str,
        *,
        by_teacher: bool,
        is_shared: bool = False,
        host_url: str = "",
    ) -> Self:
        """Raises Refusal."""
        if not can_play(version):
            why = phrase("Version %(number)s fails before its first move. Mend it first.")
            raise Refusal(why.fill(number=str(version.number)))
        fields = {
            "author": author,
            "exercise_slug": version.bot.exercise_slug,
            "hosted_bot": None if version.bot.visitor else version.bot,
            "host_url": host_url,
            "number": version.number,
            "source_data": msgspec.msgpack.encode(version.program),
            "is_shared": is_shared,
            "by_teacher": by_teacher,
        }
        if copy := cls.objects.filter(**fields).first():
            return copy
        if is_shared and cls.links(author).count() >= MAX_LINKS:
            why = phrase("You have %(links)s links to your bots. Withdraw one first.")
            raise Refusal(why.fill(links=MAX_LINKS))
        return cls.objects.create(**fields)

    @classmethod
    def links(cls, author: str) -> models.QuerySet[Self]:
        return cls.objects.filter(author=author, is_shared=True).defer("source_data")

    @property
    def exercise(self) -> Exercise:
        return exercises.offered()[self.exercise_slug]

    @property
    def source(self) -> Source:
        return msgspec.msgpack.decode(self.source_data, type=Source)

    @property
    def may_run(self) -> bool:
        """Its author must still be allowed to run code, whoever plays it."""
        return not access.why_not_run_for(self.author, is_teacher=self.by_teacher)

    @property
    def editor_url(self) -> str:
        """Where its author works on it, if anywhere."""
        if self.hosted_bot_id:
            return self.host_url
        return reverse("workshop:editor", args=[self.exercise_slug])

    def start_url(self, visitor: str) -> str:
        """Where this visitor can post to play it again, if anywhere."""
        if visitor == self.author and self.host_url:
            return f"{self.host_url}play/"
        if visitor == self.author and not self.hosted_bot_id:
            return reverse("opponents:play", args=[self.exercise_slug])
        return self.get_absolute_url() if self.is_shared else ""

    @staticmethod
    def seat(taken: Iterable[str]) -> Seat:
        """Its name gives no author away, so forgetting one changes no seat."""
        return Seat(numbered(HOMEMADE_BOT, taken), bot=MINE)

    def allows_rematch(self, seats: Iterable[Seat]) -> bool:
        return self.is_shared or self._has_author_in(seats)

    def for_rematch(self, seats: Iterable[Seat]) -> "Opponent":
        """Its author meets what they have saved since, and a friend the same code."""
        if not (self._has_author_in(seats) and self.editor_url):
            return self
        version = (self.hosted_bot or Bot.of(self.author, self.exercise)).last_saved
        if not (version and can_play(version)):  # The workshop may have been pruned.
            return self
        return self.copy(version, self.author, by_teacher=self.by_teacher, host_url=self.host_url)

    def _has_author_in(self, seats: Iterable[Seat]) -> bool:
        return any(seat.owner == self.author for seat in seats if seat.owner)


class Stop(models.TextChoices):
    """Why a house player has taken the bot's place."""

    FAILED = "failed"  # It crashed, ran out of time or broke a rule.
    OUT_OF_TURNS = "out of turns"
    DISMISSED = "dismissed"  # By the player.
    ERASED = "erased"
    SWITCHED_OFF = "switched off"
    OUR_FAULT = "our fault"


class AgainstBot(Versioned):
    """A game that a workshop's bot can play. While it waits for the bot, it has a `Reply`."""

    bot = models.ForeignKey(Opponent, models.PROTECT, null=True, related_name="+")
    bot_stopped = models.CharField(max_length=12, choices=Stop, default="")
    bot_problem = models.JSONField(null=True)  # A Finding, for the bot's author only.

    exercise_slug: ClassVar[str]
    bot_button: ClassVar[str] = phrase("Play against it")

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        with transaction.atomic(savepoint=False):
            super().save(*args, **options)
            self._update_reply()

    # What a game supplies.

    def get_absolute_url(self) -> str:
        raise NotImplementedError

    @classmethod
    def start_against(cls, bot: Opponent, visitor: str, name: str) -> Self:
        """A game of one against one, with the usual choices."""
        raise NotImplementedError

    @property
    def is_bots_turn(self) -> bool:
        raise NotImplementedError

    def let_bot_move(self, source: Source, heartbeat: Heartbeat) -> None:
        """Asks the bot, in a child process, and then calls `change` or `stop_bot`."""
        raise NotImplementedError

    def without_bot(self) -> dict[str, Any]:
        """What changes as a house player takes over, on the bot's turn or on another."""
        raise NotImplementedError

    # What every such game does.

    @property
    def is_bot_playing(self) -> bool:
        return bool(self.bot_id) and not self.bot_stopped

    @property
    def waits_for_bot(self) -> bool:
        return self.is_bot_playing and self.is_bots_turn

    @cached_property
    def reply(self) -> "Reply | None":
        return Reply.objects.filter(game_id=self.pk).first() if self.waits_for_bot else None

    @property
    def bot_finding(self) -> Finding | None:
        return msgspec.convert(self.bot_problem, Finding | None)

    def change(self, **fields: Any) -> None:
        if not self.bot_id:  # Most games, whose moves need no savepoint.
            super().change(**fields)
            return
        with transaction.atomic():
            super().change(**fields)
            self._update_reply()

    def stop_bot(self, why: Stop, problem: Finding | None = None) -> None:
        self.bot_stopped = why
        self.change(bot_stopped=why, bot_problem=msgspec.to_builtins(problem), **self.without_bot())

    def _update_reply(self) -> None:
        if self.waits_for_bot:
            new = {"game_model": self._meta.label, "bot_id": self.bot_id}
            Reply.objects.get_or_create(game_id=self.pk, defaults=new)
        elif self.bot_id:
            Reply.objects.filter(game_id=self.pk).delete()


class Reply(Task):
    """Its job repeats until the game waits no longer, and so deletes it."""

    bot = models.ForeignKey(Opponent, models.CASCADE)
    game_model = models.CharField(max_length=100)
    game_id = models.CharField(max_length=ID_LENGTH, unique=True)

    def find_game(self) -> AgainstBot | None:
        """None if it has been deleted, or waits no longer."""
        game = apps.get_model(self.game_model).objects.filter(pk=self.game_id).first()
        return game if game and game.waits_for_bot else None

    def fail(self) -> None:
        if game := self.find_game():
            with suppress(StaleVersion):
                game.stop_bot(Stop.OUR_FAULT)
        else:
            self.delete()


def game_models() -> dict[str, type[AgainstBot]]:
    """By their exercises' slugs."""
    return {each.exercise_slug: each for each in apps.get_models() if issubclass(each, AgainstBot)}
