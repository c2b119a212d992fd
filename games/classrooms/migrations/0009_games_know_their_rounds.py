from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0008_students")]

    operations = [
        migrations.DeleteModel("RoundItem"),
        migrations.AlterField("room", "ends_at", models.DateTimeField(null=True)),
        migrations.RemoveField("room", "rounds_scored"),
        migrations.RemoveField("room", "is_from_first_release"),
    ]
