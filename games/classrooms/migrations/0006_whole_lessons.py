from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0005_drop_columns_of_games")]

    operations = [
        migrations.AddField("room", "rounds_scored", models.PositiveIntegerField(default=0)),
        migrations.AddField("room", "minutes", models.PositiveIntegerField(null=True)),
        migrations.AddField("room", "ends_at", models.DateTimeField(db_index=True, null=True)),
        migrations.AddField("room", "shows_everyone", models.BooleanField(default=False)),
        migrations.AddField("room", "hides_names", models.BooleanField(default=False)),
        # True for the rooms that exist, and false for new ones.
        migrations.AddField("room", "is_from_first_release", models.BooleanField(default=True)),
        migrations.AlterField("room", "is_from_first_release", models.BooleanField(default=False)),
        migrations.AddField("pupil", "practice_id", models.CharField(default="", max_length=20)),
        migrations.CreateModel(
            "Result",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.FloatField()),
                ("figures", models.JSONField(null=True)),
                ("pupil", models.ForeignKey("classrooms.pupil", models.CASCADE)),
                (
                    "round",
                    models.ForeignKey("classrooms.round", models.CASCADE, related_name="results"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "pupil"), name="one_result_each")
                ]
            },
        ),
    ]
