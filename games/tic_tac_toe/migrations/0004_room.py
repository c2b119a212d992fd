from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0003_history"), ("classrooms", "0008_students")]

    operations = [
        migrations.AddField(
            "game",
            name,
            models.ForeignKey(f"classrooms.{name}", models.CASCADE, null=True, related_name="+"),
        )
        for name in ["room", "round"]
    ]
