"""What a student does with their bot: typing, saving, restoring, and asking for runs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.http import Http404

from games.common.jobs.models import UNDER_WAY, Status
from games.common.live.signals import signal
from games.common.refusal import Refusal
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.contests.models import (
    DEFAULT_MAP,
    SWITCHED_OFF,
    Bot,
    ContestsDisabled,
    Run,
    State,
    Version,
)
from games.trains_site.maps import choices

MAX_VERSIONS = 200
RUNS_KEPT = 10  # of each kind


@contextmanager
def holding(bot: Bot) -> Iterator[None]:
    """Reads the bot anew, and keeps other changes of its room out. The rest here needs that."""
    with ExitStack() as held:
        try:
            held.enter_context(bot.student.room.held())
            bot.refresh_from_db(fields=["draft", "tab", "version"])
        except (Refusal, Bot.DoesNotExist):  # The room or the student has just been deleted.
            raise Http404 from None
        yield


def type_in(bot: Bot, source: str, tab: str, seen: int | None) -> None:
    """`seen` is the draft's version when the tab opened. Text that it never saw is kept."""
    if source != bot.draft:
        if not tab or (seen != bot.version and tab != bot.tab):
            _keep_draft(bot)
        bot.change(draft=source, tab=tab)


def replace_draft(bot: Bot, source: str) -> None:
    if source != bot.draft:
        _keep_draft(bot)
        bot.change(draft=source, tab="")


def save(bot: Bot, source: str) -> None:
    """Adds a version and starts its check. A double click adds only one."""
    latest = bot.last_saved
    if latest and latest.source == source and latest.state in {State.CHECKING, State.ACCEPTED}:
        return
    version = _add_version(bot, source, State.CHECKING)
    start_run(bot, Run.Kind.CHECK, source, choices.find(DEFAULT_MAP), 0, version)


def start_run(
    bot: Bot, kind: Run.Kind, source: str, game_map: Map, seed: int, version: Version | None = None
) -> None:
    """A try or a measure takes the place of one that is still waiting.

    A measure also ends one that has begun, which would otherwise keep it waiting.

    It sends no signal, since the answer to the student's request shows it.
    """
    if ContestsDisabled.objects.exists():
        raise Refusal(SWITCHED_OFF)
    runs = bot.runs.filter(kind=kind)
    if kind == Run.Kind.TRY:
        runs.filter(status=Status.QUEUED).delete()
    elif kind == Run.Kind.MEASURE:
        runs.filter(status__in=UNDER_WAY).delete()
    old = runs.exclude(status__in=UNDER_WAY).values_list("pk", flat=True)[RUNS_KEPT - 1 :]
    runs.filter(pk__in=list(old)).delete()
    map_data = stored_inputs.to_bytes(game_map)
    runs.create(bot=bot, kind=kind, source=source, map_data=map_data, seed=seed, version=version)


def _keep_draft(bot: Bot) -> None:
    if bot.is_edited and not bot.versions.filter(source=bot.draft).exists():
        _add_version(bot, bot.draft, State.KEPT)


def _add_version(bot: Bot, source: str, state: State) -> Version:
    """Past the limit the oldest goes, unless it is the entry, or the latest round plays it."""
    number = (bot.versions.values_list("number", flat=True).first() or 0) + 1
    version = bot.versions.create(number=number, source=source, state=state)
    if number > MAX_VERSIONS:
        played = bot.student.entry_set.order_by("-pk").values_list("version_number", flat=True)[:1]
        old, entry = bot.versions.filter(number__lte=number - MAX_VERSIONS), bot.entry
        old.exclude(number__in=[*played, entry.number if entry else 0]).delete()
    signal(bot.topic)
    return version
