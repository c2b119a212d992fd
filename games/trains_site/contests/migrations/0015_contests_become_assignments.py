"""A contest becomes its room's first assignment, and leaves the room free for live rounds."""

from typing import Any

from django.db import migrations
from msgspec import msgpack


def move(apps: Any, schema_editor: Any) -> None:
    for room in apps.get_model("classrooms", "Room").objects.filter(activity_slug="trains"):
        assignment = apps.get_model("assignments", "Assignment").objects.get_or_create(
            room=room, number=1, exercise_slug="trains"
        )[0]
        for link in apps.get_model("contests", "StudentBot").objects.filter(student__room=room):
            assignment.works.create(student_id=link.student_id, bot_id=link.bot_id)
            judge_later_goals(link.bot)
        for each in apps.get_model("contests", "ContestRound").objects.filter(round__room=room):
            for result in each.round.results.all():
                each.entries.filter(student=result.student_id).update(points=result.points)
            each.assignment, each.number, each.round = assignment, each.round.number, None
            each.stage = (
                "playing" if room.is_playing and each.number == room.round_number else "over"
            )
            each.options = room.options.get("trains", {})
            if each.tournament:
                each.created = each.tournament.created
            each.save()
        room.rounds.all().delete()
        room.activity_slug, room.round_number, room.is_playing = "", 0, False
        room.options = {"contest": "trains"}
        room.save()


def judge_later_goals(bot: Any) -> None:
    """A release judged only the first. A grade must not count the others as missed."""
    last = bot.versions.filter(is_saved=True).order_by("-number").first()
    if last and last.has_passed and not msgpack.decode(last.verdict_data).get("is_final", True):
        last.status = "queued"
        last.save()


class Migration(migrations.Migration):
    dependencies = [("contests", "0014_rounds_of_an_assignment")]

    operations = [migrations.RunPython(move)]
