import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("contests", "0008_drop_is_ready"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="rival",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="contests.version",
            ),
        ),
        migrations.AddField(
            model_name="run",
            name="seconds",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="run",
            name="unfinished_deal",
            field=models.BinaryField(default=b""),
        ),
    ]
