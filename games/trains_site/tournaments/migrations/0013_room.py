from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0012_drop_is_ready"), ("classrooms", "0008_students")]

    operations = [
        migrations.AddField(
            "tournament",
            "room",
            models.ForeignKey("classrooms.room", models.CASCADE, null=True, related_name="+"),
        ),
    ]
