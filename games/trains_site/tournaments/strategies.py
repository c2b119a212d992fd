"""The strategies that this site offers: the built-in ones, and the plug-ins in its folder."""

from collections.abc import Iterable

from django.conf import settings

from games.common.jobs.models import Task
from games.common.phrases import phrase
from games.common.text import isolated
from games.trains import roster
from games.trains.faulty import FLAWS
from games.trains.input import BadInput, Entrant
from games.trains.plugins.sandbox import IMAGE, Code
from games.trains.wording import TRUST_THE_FOLDER
from games.trains_site.tournaments.models import Tournament
from games.workshop import preparing

DEFAULT = "Hold-10"
_STUDENTS_BOT = phrase("Student’s bot")
STUDENTS_BOT = _STUDENTS_BOT.english  # What a result calls a strategy that came with its source.


def names() -> list[str]:
    return roster.strategy_names(folder())


def sound_names() -> list[str]:
    """Without the faulty test players."""
    return [name for name in names() if name not in FLAWS]


def strategy_name(stored: str) -> str:
    return _STUDENTS_BOT if stored == STUDENTS_BOT else isolated(stored)


def descriptions() -> dict[str, str]:
    plugins = folder()
    return {name: roster.describe(name, plugins) for name in roster.strategy_names(plugins)}


def line_up(tournament: Tournament) -> tuple[list[Entrant], roster.Plugins]:
    """The entrants as the engine needs them: each student's bot is a strategy of its own."""
    entrants, plugins = [], dict(_plugins(folder(), tournament.players))
    programs = tournament.contest.programs() if tournament.room_id else {}
    for key, strategy in tournament.players:
        if key in programs:
            strategy = f"{STUDENTS_BOT}: {key}"
            plugins[strategy] = programs[key]
        entrants.append(Entrant(key, strategy))
    return entrants, plugins


def build_sandbox(task: Task, plugins: Iterable[object]) -> None:
    """If it is needed."""
    if any(isinstance(plugin, Code) for plugin in plugins):
        preparing.build_sandbox(task, IMAGE)


def folder() -> str | None:
    """The plug-ins' folder, or None if it has errors, which must not take the site down."""
    return None if plugin_error() else settings.STRATEGIES_DIR


def plugin_error() -> str:
    chosen = settings.STRATEGIES_DIR
    try:
        _plugins(chosen, (Entrant(name, name) for name in roster.plugin_names(chosen)))
    except BadInput as error:
        return phrase("No plug-ins are on offer. %(why)s", why=error)
    return ""


def _plugins(directory: str | None, entrants: Iterable[Entrant]) -> roster.Plugins:
    return roster.plugins_in(
        directory, entrants, is_trusted=settings.TRUST_STRATEGIES, opt_out=TRUST_THE_FOLDER
    )
