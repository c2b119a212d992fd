from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0006_ended_late"), ("classrooms", "0008_students")]

    operations = [
        migrations.AddField(
            "puzzle",
            name,
            models.ForeignKey(f"classrooms.{name}", models.CASCADE, null=True, related_name="+"),
        )
        for name in ["room", "round"]
    ]
