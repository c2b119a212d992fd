"""A visitor's own bots: listing, erasing and handing them over."""

from datetime import datetime

from django.db import transaction

from games.common.forgetting import delete, purge
from games.common.history import Entry, Source
from games.common.live.signals import signal
from games.common.phrases import phrase, plural
from games.workshop import editing
from games.workshop.exercises import offered
from games.workshop.models import Bot, Version


def history(visitor: str, *, only_open: bool = False) -> list[Source]:
    bots = Bot.objects.filter(visitor=visitor, exercise_slug__in=offered()).defer("draft")
    return [] if only_open else [Source(bots, _describe)]


def reached(bot: Bot) -> list[str]:
    """The goals of its latest verdict."""
    version = bot.versions.exclude(verdict_data=b"").only("bot", "verdict_data").first()
    return list(version.verdict.reached) if version and version.verdict else []


def _describe(bot: Bot) -> Entry:
    standing = plural(
        "%(reached)s of %(count)s goal reached",
        "%(reached)s of %(count)s goals reached",
        reached=len(reached(bot)),
        count=len(bot.exercise.goals),
    )
    return Entry(
        bot, phrase("Workshop"), bot.get_absolute_url(), bot.exercise.title, standing, is_open=False
    )


def forget(visitor: str) -> None:
    delete(Bot.objects.filter(visitor=visitor).only("version"))


@transaction.atomic
def merge(old: str, new: str) -> None:
    bots = Bot.objects.select_for_update().filter(visitor__in=[old, new])
    earliest: dict[str, Bot] = {}
    for bot in sorted(bots.order_by("pk"), key=lambda bot: bot.changed):
        if (earlier := earliest.setdefault(bot.exercise_slug, bot)) is not bot:
            _absorb(earlier, bot)
    Bot.objects.filter(visitor=old).update(visitor=new)


def _absorb(bot: Bot, later: Bot) -> None:
    """The later one's versions follow the bot's own, and its draft stays in the editor."""
    if later.is_edited:
        editing.replace_draft(bot, later.draft)
    last = bot.versions.values_list("number", flat=True).first() or 0
    for number, pk in enumerate(later.versions.reverse().values_list("pk", flat=True), last + 1):
        Version.objects.filter(pk=pk).update(bot=bot, number=number)
    later.runs.update(bot=bot)
    goals = bot.hints | later.hints
    hints = {goal: max(bot.hints.get(goal, 0), later.hints.get(goal, 0)) for goal in goals}
    Bot.objects.filter(pk=bot.pk).update(hints=hints, changed=later.changed)
    signal(bot.topic, later.topic)
    later.delete()


def prune(cutoff: datetime) -> int:
    return purge(Bot.objects.exclude(visitor="").filter(changed__lt=cutoff))
