import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trains_tables", "0002_has_resigned")]

    operations = [
        migrations.AlterField("game", "seats_data", models.JSONField(default=list)),
        migrations.AlterField("member", "visitor", models.CharField(max_length=20)),
        migrations.AddField(
            "member", "created", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.AddIndex(
            "member",
            models.Index(fields=["visitor", "created", "game"], name="trains_tables_history"),
        ),
    ]
