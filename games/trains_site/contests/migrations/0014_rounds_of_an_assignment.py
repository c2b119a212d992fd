from django.db import migrations, models
from django.utils import timezone

STAGES = [(each, each.capitalize()) for each in ("waiting", "playing", "over", "unplayable")]


class Migration(migrations.Migration):
    dependencies = [
        ("contests", "0013_house_bot_imports"),
        ("assignments", "0001_initial"),
        ("classrooms", "0013_keys_and_teachers"),
    ]

    operations = [
        migrations.AddField("entry", "points", models.FloatField(default=0)),
        migrations.AlterField(
            "contestround",
            "round",
            models.OneToOneField(
                "classrooms.round", models.CASCADE, null=True, related_name="contest"
            ),
        ),
        *(
            migrations.AddField("contestround", name, field)
            for name, field in {
                "assignment": models.ForeignKey(
                    "assignments.assignment",
                    models.CASCADE,
                    null=True,
                    related_name="contest_rounds",
                ),
                "number": models.PositiveIntegerField(null=True),
                "stage": models.CharField(max_length=10, choices=STAGES, default="waiting"),
                "created": models.DateTimeField(default=timezone.now),
                "options": models.JSONField(default=dict),
                "map_data": models.BinaryField(default=b""),
            }.items()
        ),
    ]
