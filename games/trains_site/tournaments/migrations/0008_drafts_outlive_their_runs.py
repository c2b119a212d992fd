from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0007_new_sample"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="draftfile",
            name="lineup_version",
        ),
        migrations.AddField(
            model_name="draftfile",
            name="player_keys",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="tournament",
            name="draft",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.CreateModel(
            name="DraftText",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("draft", models.CharField(max_length=20)),
                ("field", models.CharField(max_length=50)),
                ("text", models.TextField(blank=True)),
                ("changed", models.DateTimeField(auto_now=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("draft", "field"), name="one_text_a_field")
                ],
            },
        ),
    ]
