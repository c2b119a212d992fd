"""What an author does with a bot: typing, saving, restoring, and asking for runs and hints."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.http import Http404
from django.utils import timezone
from msgspec import msgpack

from games.common.jobs.models import UNDER_WAY, Status
from games.common.live.signals import signal
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.workshop.exercise import Goal
from games.workshop.models import Bot, Run, Version
from games.workshop.trial import Options

MAX_VERSIONS = 200  # that are saved, and as many that are not
MAX_RUNS = 10  # of each kind

# Sent with the `bot`, once a version has reached the first goal and that is committed.
passed = Signal()


@contextmanager
def holding(bot: Bot) -> Iterator[None]:
    """Reads the bot anew, and keeps other changes out. The rest here needs that."""
    with transaction.atomic():
        if not Bot.objects.filter(pk=bot.pk).update(version=F("version")):  # Locks on any database.
            raise Http404  # It has just been erased.
        bot.refresh_from_db(fields=["draft", "helpers", "tab", "displaced", "version", "hints"])
        yield


def type_in(bot: Bot, source: str, tab: str, seen: int | None) -> None:
    """`seen` is the draft's version when the tab opened. Text that it never saw is kept."""
    if source == bot.draft:
        return
    is_stale = not tab or (seen != bot.version and tab != bot.tab)
    kept = keep_draft(bot) if is_stale else None
    bot.change(draft=source, tab=tab, displaced=kept.number if kept else None)


def replace_draft(bot: Bot, source: str, helpers: Mapping[str, str] | None = None) -> None:
    """The draft keeps its helpers, unless others are given."""
    helpers = bot.helpers if helpers is None else dict(helpers)
    if (source, helpers) != (bot.draft, bot.helpers):
        keep_draft(bot)
        bot.change(draft=source, helpers=helpers, tab="", displaced=None)


def keep_draft(bot: Bot) -> Version | None:
    return keep(bot, bot.draft) if bot.is_edited else None


def keep(bot: Bot, source: str) -> Version:
    """The latest version with this text and the draft's helpers, added if there is none."""
    text = {"source": source, "helpers": bot.helpers}
    found = bot.versions.filter(**text).first()
    return found or _add_version(bot, **text, is_saved=False, status=Status.FINISHED)


def save(bot: Bot, source: str, helpers: Mapping[str, str] | None = None) -> Version:
    """Makes it the last saved version. A double click adds one, and no text is judged twice."""
    helpers, now = dict(bot.helpers if helpers is None else helpers), timezone.now()
    same = bot.versions.filter(source=source, helpers=helpers).first()
    verdict = same.verdict if same else None
    is_judged = bool(verdict and verdict.is_final)
    if same and same == bot.last_saved and (is_judged or same.is_under_way):
        bot.versions.filter(pk=same.pk).update(asked=now)
        return same
    if same and not same.is_saved and not bot.versions.filter(number__gt=same.number).exists():
        same.is_saved, same.status = True, Status.QUEUED
        same.created = same.asked = same.heartbeat = now
        same.save()
        drop_oldest(bot, is_saved=True)
        return same
    known: dict[str, object] = {"score": same.score} if same else {}
    if same and is_judged:
        known |= {"status": Status.FINISHED, "has_passed": same.has_passed}
        known |= {"verdict_data": same.verdict_data}
    version = _add_version(bot, source=source, helpers=helpers, is_saved=True, **known)
    if version.has_passed:
        transaction.on_commit(lambda: passed.send(Bot, bot=bot))
    return version


def start_run(
    bot: Bot, kind: str, version: Version, options: Options, *, by_host: bool = False
) -> None:
    """It takes the place of one of its kind that is under way, which would keep it waiting."""
    runs = bot.runs.filter(kind=kind, by_host=by_host)
    runs.filter(status__in=UNDER_WAY).delete()
    runs.filter(pk__in=list(runs.values_list("pk", flat=True)[MAX_RUNS - 1 :])).delete()
    bot.runs.create(
        kind=kind, by_host=by_host, version=version, options_data=msgpack.encode(options)
    )


def stop_measuring(bot: Bot) -> None:
    bot.runs.filter(kind=Run.Kind.MEASURE, status__in=UNDER_WAY).update(status=Status.STOPPED)
    signal(bot.topic)


def show_hint(bot: Bot, goal: Goal, seen: int | None) -> None:
    """`seen` is how many the page showed, so that a double click gives one."""
    shown = bot.hints.get(goal.name, 0)
    if seen is None or seen >= shown:
        bot.hints[goal.name] = min(shown + 1, len(goal.hints))
        bot.save(update_fields=["hints"])


def numbered(bot: Bot, number: int | None) -> Version:
    if version := bot.versions.filter(number=number or 0).first():
        return version
    raise Refusal(phrase("That version is no longer kept."))


def _add_version(bot: Bot, *, is_saved: bool, **fields: object) -> Version:
    number = (bot.versions.values_list("number", flat=True).first() or 0) + 1
    version = bot.versions.create(number=number, is_saved=is_saved, **fields)
    drop_oldest(bot, is_saved=is_saved)
    Bot.objects.filter(pk=bot.pk).update(changed=timezone.now())  # Pruning goes by this.
    signal(bot.topic)
    return version


def drop_oldest(bot: Bot, *, is_saved: bool) -> None:
    """Past the limit one goes, but never the last that passed, nor one that is pinned."""
    versions = bot.versions.filter(is_saved=is_saved)
    if old := list(versions.values_list("pk", flat=True)[MAX_VERSIONS:]):
        spare = versions.filter(pk__in=old, is_pinned=False)
        if last_passed := bot.last_passed:
            spare = spare.exclude(pk=last_passed.pk)
        if oldest := spare.last():
            oldest.delete()
