import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("assignments", "0001_initial"),
        ("classrooms", "0013_keys_and_teachers"),
        ("workshop", "0002_helpers_of_the_draft"),
    ]

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.common.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_entered", models.BooleanField(default=False)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="assignments.assignment",
                    ),
                ),
            ],
            options={
                "ordering": ["-created"],
            },
        ),
        migrations.CreateModel(
            name="HandIn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("lasting_id", models.TextField(default="")),
                ("is_new_student", models.BooleanField(default=False)),
                (
                    "doubt",
                    models.CharField(
                        choices=[
                            ("nameless", "Nothing says whose this is."),
                            ("unknown", "Nobody in the class list has this name or ID."),
                            ("similar", "Nobody has this name, but one is close."),
                            ("several students", "More than one student fits."),
                            ("same student", "Another hand-in seems to be from the same student."),
                            ("several bots", "More than one file could be the bot."),
                            ("no bot", "No file defines what the exercise asks for."),
                        ],
                        default="",
                        max_length=20,
                    ),
                ),
                ("candidates", models.JSONField(default=list)),
                ("is_late", models.BooleanField(default=False)),
                ("files_data", models.BinaryField()),
                ("bot_index", models.PositiveIntegerField(null=True)),
                ("is_unchanged", models.BooleanField(default=False)),
                (
                    "delivery",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hand_ins",
                        to="hand_ins.delivery",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classrooms.student",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="workshop.version",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
