from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tic_tac_toe", "0002_series_and_turn_started"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["x_visitor", "created", "id"], name="history_as_x"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["o_visitor", "created", "id"], name="history_as_o"),
        ),
    ]
