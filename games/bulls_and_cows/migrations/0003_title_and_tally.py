from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0002_record")]

    operations = [
        migrations.AddField("puzzle", "title", models.CharField(blank=True, max_length=60)),
        migrations.CreateModel(
            "Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("puzzle", models.ForeignKey("bulls_and_cows.puzzle", models.CASCADE)),
                ("cracked_in", models.PositiveIntegerField()),
                ("players", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("puzzle", "cracked_in"), name="one_tally_of_a_result"
                    )
                ]
            },
        ),
    ]
