from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls_and_cows", "0004_count_daily_games"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["visitor", "created", "id"], name="history_of_guessing"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["setter", "created", "id"], name="history_of_challenges"),
        ),
        migrations.AddIndex(
            model_name="reversedgame",
            index=models.Index(fields=["visitor", "created", "id"], name="history_of_answering"),
        ),
    ]
