"""Bots, versions and games move to the workshop. A measure's figures go to its version."""

from typing import Any

from django.db import migrations
from msgspec import msgpack

STATUSES = {"checking": "queued", "unchecked": "failed"}


def move(apps: Any, schema_editor: Any) -> None:
    if apps.get_model("contests", "ContestsDisabled").objects.exists():
        apps.get_model("workshop", "Setting").objects.create(pk=1, audience="nobody")
    entries = apps.get_model("contests", "Entry").objects.order_by("-pk")
    for old in apps.get_model("contests", "Bot").objects.select_related("student").iterator():
        bot = apps.get_model("workshop", "Bot").objects.create(
            exercise_slug="trains",
            room_id=old.student.room_id,
            **copied(old, "id", "version", "created", "changed", "draft", "tab"),
        )
        apps.get_model("contests", "StudentBot").objects.create(student=old.student, bot=bot)
        played = (
            entries.filter(student=old.student).values_list("version_number", flat=True).first()
        )
        for version in old.versions.order_by("number"):
            bot.versions.create(
                asked=version.created,
                is_saved=version.state != "kept",
                is_pinned=version.number == played,
                status=STATUSES.get(version.state, "finished"),
                has_passed=version.state == "accepted",
                verdict_data=verdict_of(version),
                **copied(version, "number", "created", "source"),
            )
        for run in old.runs.order_by("pk"):
            if run.kind == "try" or run.table_data:
                move_game(run, bot)
        for run in old.runs.exclude(measured=None).order_by("changed", "pk"):
            move_figures(run, bot)


def verdict_of(version: Any) -> bytes:
    """It is not final, since the later goals were never judged."""
    if version.state == "accepted":
        return msgpack.encode({"reached": ["finishes"], "is_final": False})
    if version.state == "refused":
        check = version.run_set.exclude(bot_error=None).first()
        error = check.bot_error if check else None
        problem = finding(error or {"text": version.error})
        return msgpack.encode({"problem": problem, "is_final": False})
    return b""


def version_of(run: Any, bot: Any) -> Any:
    versions = bot.versions.order_by("-number")
    return versions.filter(source=run.source).first() or versions.create(
        number=(versions.values_list("number", flat=True).first() or 0) + 1,
        is_saved=False,
        status="finished",
        **copied(run, "created", "source"),
    )


def move_figures(run: Any, bot: Any) -> None:
    """They are from a league, so they cannot stand for a score of today's Measure."""
    deals, standings, verdict = run.measured
    names = ("name", "strategy", "totals", "share", "low", "high")
    rows = [dict(zip(names, row, strict=False)) for row in standings]
    if rows:
        version = version_of(run, bot)
        version.score = {"league": {"deals": deals, "standings": rows, "verdict": verdict}}
        version.save()


def move_game(run: Any, bot: Any) -> None:
    outcome = {
        "facts": {"prints": run.prints},
        "data": bytes(run.table_data),
        "problem": run.bot_error and finding(run.bot_error),
    }
    bot.runs.create(
        kind="try",
        version=version_of(run, bot),
        asked=run.changed,
        options_data=msgpack.encode({"map": bytes(run.map_data), "seed": run.seed}),
        outcome_data=msgpack.encode(outcome) if run.table_data else b"",
        **copied(run, "key", "created", "status"),
    )


def finding(error: dict[str, Any]) -> dict[str, Any]:
    place = {"line": error.get("line", 0), "traceback": error.get("traceback", "")}
    return {"code": "worded", "facts": {"text": error["text"]}, **place}


def copied(row: Any, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


class Migration(migrations.Migration):
    dependencies = [("contests", "0010_student_bot")]

    operations = [migrations.RunPython(move)]
