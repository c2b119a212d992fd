from typing import Any

from django.db import migrations, models


def number_pupils(apps: Any, schema_editor: Any) -> None:
    """With the numbers that "Hide names" has given them so far."""
    for room in apps.get_model("classrooms", "Room").objects.all():
        for pupil in room.pupils.order_by("pk"):
            room.last_number = pupil.number = room.last_number + 1
            pupil.save(update_fields=["number"])
        room.save(update_fields=["last_number"])


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0006_whole_lessons")]

    operations = [
        migrations.RemoveField("pupil", "is_away"),
        migrations.AddField("pupil", "number", models.PositiveIntegerField(default=0)),
        migrations.AddField("pupil", "joined_in_round", models.PositiveIntegerField(null=True)),
        migrations.AddField("pupil", "left_in_round", models.PositiveIntegerField(null=True)),
        migrations.AddField("pupil", "is_second_try", models.BooleanField(default=False)),
        migrations.AddField("room", "last_number", models.PositiveIntegerField(default=0)),
        migrations.AddField("room", "erased_in_round", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "round", "absent", models.ManyToManyField(related_name="+", to="classrooms.pupil")
        ),
        migrations.AddField(
            "lostplace",
            "reason",
            models.CharField(
                choices=[("removed", "Removed"), ("moved", "Moved"), ("left", "Left")],
                default="",
                max_length=7,
            ),
        ),
        migrations.RunPython(number_pupils, migrations.RunPython.noop),
    ]
