from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0007_comings_and_goings")]

    operations = [
        migrations.RemoveConstraint("result", "one_result_each"),
        migrations.RenameModel("Pupil", "Student"),
        migrations.RenameField("result", "pupil", "student"),
        migrations.RenameField("claim", "pupil", "student"),
        migrations.AlterField(
            "student",
            "room",
            models.ForeignKey("classrooms.room", models.CASCADE, related_name="students"),
        ),
        migrations.AddConstraint(
            "result", models.UniqueConstraint(fields=("round", "student"), name="one_result_each")
        ),
    ]
