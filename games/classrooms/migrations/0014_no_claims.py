from typing import Any

from django.db import migrations, models


def reword(apps: Any, schema_editor: Any) -> None:
    """A browser that a place was moved from is not signed in."""
    apps.get_model("classrooms", "LostPlace").objects.filter(reason="moved").update(reason="left")


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0013_keys_and_teachers")]

    operations = [
        migrations.DeleteModel("Claim"),
        migrations.AlterField(
            "lostplace",
            "reason",
            models.CharField(
                choices=[
                    ("removed", "Removed"),
                    ("moved", "Moved"),
                    ("new key", "New Key"),
                    ("left", "Left"),
                ],
                default="",
                max_length=7,
            ),
        ),
        migrations.RunPython(reword),
    ]
