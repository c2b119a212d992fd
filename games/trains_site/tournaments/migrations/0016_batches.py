from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0015_drop_hosted_at")]

    operations = [
        migrations.AddField("tournament", "deals_played", models.PositiveIntegerField(default=0)),
        migrations.AddField("tournament", "started", models.DateTimeField(null=True)),
        migrations.AddField("tournament", "deadline", models.DateTimeField(null=True)),
        migrations.AddField("tournament", "seconds", models.FloatField(default=0)),
        migrations.AddField("tournament", "bot_seconds", models.JSONField(default=dict)),
        migrations.DeleteModel("PlayedBatch"),
        migrations.CreateModel(
            "Batch",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.PositiveIntegerField()),
                ("stop", models.PositiveIntegerField()),
                ("data", models.BinaryField(null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        "tournaments.tournament", models.CASCADE, "batches", db_index=False
                    ),
                ),
            ],
            options={
                "ordering": ["start"],
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "start"), name="one_batch")
                ],
            },
        ),
    ]
