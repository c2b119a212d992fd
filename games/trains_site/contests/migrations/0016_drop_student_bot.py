from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0015_contests_become_assignments")]

    operations = [
        migrations.DeleteModel("StudentBot"),
        migrations.RemoveField("contestround", "round"),
        migrations.AlterField(
            "contestround",
            "assignment",
            models.ForeignKey(
                "assignments.assignment", models.CASCADE, related_name="contest_rounds"
            ),
        ),
        migrations.AlterField("contestround", "number", models.PositiveIntegerField()),
        migrations.AlterModelOptions("contestround", {"ordering": ["number"]}),
        migrations.AddConstraint(
            "contestround",
            models.UniqueConstraint(fields=["assignment", "number"], name="one_contest_round_each"),
        ),
    ]
