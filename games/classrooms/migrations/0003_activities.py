from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0002_lost_places")]

    operations = [
        migrations.RemoveConstraint("room", "one_room_a_form"),
        migrations.RenameField("room", "game", "activity_slug"),
        migrations.AlterField("room", "activity_slug", models.CharField(max_length=20)),
        migrations.AddConstraint(
            "room",
            models.UniqueConstraint(
                fields=("teacher", "activity_slug", "form_key"), name="one_room_a_form"
            ),
        ),
        migrations.AddField("room", "options", models.JSONField(default=dict)),
        migrations.AddField(
            "round",
            "activity_slug",
            models.CharField(default="", max_length=20),
            preserve_default=False,
        ),
        migrations.CreateModel(
            "RoundItem",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("item_id", models.CharField(max_length=20)),
                (
                    "round",
                    models.ForeignKey("classrooms.round", models.CASCADE, related_name="items"),
                ),
            ],
        ),
    ]
