"""Gives many bots a new saved version at once. One by one, a class would take seconds."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef
from django.utils import timezone

from games.common import jobs
from games.common.forgetting import TOPICS_IN_A_SIGNAL
from games.common.jobs.models import Status
from games.common.live.signals import signal, topic
from games.workshop import editing
from games.workshop.models import Bot, Version


class Text(NamedTuple):
    source: str
    helpers: Mapping[str, str]


def save_all(texts: Mapping[str, Text]) -> dict[str, Version]:
    """By the ids of bots that are locked. Each is also the new draft, and the old one is kept."""
    kept = Version.objects.filter(
        bot=OuterRef("pk"), source=OuterRef("draft"), helpers=OuterRef("helpers")
    )
    found = Bot.objects.filter(pk__in=texts)
    numbers = dict(found.values_list("pk", Max("versions__number", default=0)))
    bots, drafts, saved = list(found.annotate(is_kept=Exists(kept))), [], {}
    for bot in bots:
        source, helpers = texts[bot.pk]
        if bot.is_edited and not bot.is_kept and (bot.draft, bot.helpers) != (source, helpers):
            numbers[bot.pk] += 1
            draft = Version(bot=bot, number=numbers[bot.pk], source=bot.draft, helpers=bot.helpers)
            draft.is_saved, draft.status = False, Status.FINISHED
            drafts.append(draft)
        saved[bot.pk] = Version(
            bot=bot, number=numbers[bot.pk] + 1, source=source, helpers=helpers, is_saved=True
        )
        bot.draft, bot.helpers, bot.tab, bot.displaced = source, helpers, "", None
        bot.version, bot.changed = bot.version + 1, timezone.now()
    Version.objects.bulk_create([*drafts, *saved.values()])
    # As `bulk_update`, in a fraction of its time.
    changed = ["draft", "helpers", "tab", "displaced", "version", "changed"]
    Bot.objects.bulk_create(
        bots, update_conflicts=True, unique_fields=["id"], update_fields=changed
    )
    for version in (*drafts, *saved.values()):
        if version.number > editing.MAX_VERSIONS:
            editing.drop_oldest(version.bot, is_saved=version.is_saved)
    topics = [each for bot in bots for each in (bot.topic, topic(bot))]
    for start in range(0, len(topics), TOPICS_IN_A_SIGNAL):
        signal(*topics[start : start + TOPICS_IN_A_SIGNAL])
    jobs.announce()
    return saved
