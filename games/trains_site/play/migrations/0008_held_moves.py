from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("trains_tables", "0007_daily_deals_and_scorecards"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="held_moves",
            field=models.JSONField(default=list),
        ),
    ]
