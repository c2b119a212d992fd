import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="DeviceLink",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.common.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("visitor", models.CharField(db_index=True, max_length=20)),
                ("names", models.JSONField(default=dict)),
                ("is_used", models.BooleanField(default=False)),
            ],
        ),
    ]
