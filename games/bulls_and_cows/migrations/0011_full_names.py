from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls_and_cows", "0010_against_a_bot"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="name",
            field=models.CharField(blank=True, max_length=160),
        ),
    ]
