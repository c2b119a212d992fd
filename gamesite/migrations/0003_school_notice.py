from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamesite", "0002_delete_access_log")]

    operations = [
        migrations.CreateModel(
            name="SchoolNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
    ]
