from typing import Any

from django.db import migrations, models


def detach_admin_log(apps: Any, schema_editor: Any) -> None:
    """Keeps the log of Django's admin, less the foreign key that stops accounts being deleted."""
    if "django_admin_log" in schema_editor.connection.introspection.table_names():
        schema_editor.execute("CREATE TABLE old_admin_log AS SELECT * FROM django_admin_log")
        schema_editor.execute("DROP TABLE django_admin_log")


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="FirstAdminLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.TextField()),
            ],
        ),
        migrations.RunPython(detach_admin_log, migrations.RunPython.noop),
    ]
