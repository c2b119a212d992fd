"""What a student's page shows around the editor."""

from typing import Any

from msgspec import convert

from games.classrooms.models import Room
from games.common.ids import new_id
from games.sandbox import MODULES
from games.trains.plugins import sandbox
from games.trains.storage import stored_table
from games.trains_site.contests import measuring, trials
from games.trains_site.contests.forms import SOURCE_KB, EditorForm
from games.trains_site.contests.models import Bot, Entry, Run


def rounds_topic(room: Room) -> str:
    """Students watch this and not the room, which changes with every classmate's check."""
    return f"{room.topic}/rounds"


def editor_context(bot: Bot, form: EditorForm | None = None) -> dict[str, Any]:
    initial = {"source": bot.draft, "tab": new_id(), "seen": bot.version}
    return panel_context(bot) | {
        "form": (form or EditorForm(bot, initial=initial)).offer_maps(),
        "modules": MODULES,
        "limits": {"kb": SOURCE_KB, "mb": sandbox.MEMORY_MB, "seconds": sandbox.GAME_SECONDS},
    }


def panel_context(bot: Bot) -> dict[str, Any]:
    """For the live part: the latest run, the versions and the scores."""
    room, run = bot.student.room, bot.runs.defer("source", "map_data", "prints").first()
    entries = Entry.objects.filter(student=bot.student, score__isnull=False)
    return {
        "bot": bot,
        "room": room,
        "rounds_topic": rounds_topic(room),
        "entry": bot.entry,
        "versions": bot.versions.defer("source"),
        "last_saved": bot.last_saved,
        "results": entries.select_related("round__round", "round__tournament").order_by("-pk"),
    } | (run_context(run) if run else {})


def run_context(run: Run) -> dict[str, Any]:
    context: dict[str, Any] = {"run": run}
    if run.measured:
        context["measured"] = convert(run.measured, measuring.Measure)
    elif run.table_data:
        table = stored_table.from_bytes(run.table_data)
        context["scores"] = sorted(table.scores, key=lambda scored: -scored.total)
        context["has_won"] = trials.YOU in table.winners
        context["last_turn"] = trials.turns_of(table)[-1]
    return context
