import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Drawing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.common.ids.new_id, editable=False, max_length=20, unique=True
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_ready", models.BooleanField(default=False)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("map_data", models.BinaryField()),
                ("picture", models.BinaryField()),
                ("board", models.BinaryField()),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
