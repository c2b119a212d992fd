from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draftfile",
            name="lineup_version",
            field=models.CharField(default=games.common.ids.new_id, max_length=20),
        ),
    ]
