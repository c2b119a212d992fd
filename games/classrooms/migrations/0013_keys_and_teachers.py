from django.db import migrations, models

from games.classrooms.codes import new_key


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0012_fill_in_people")]

    operations = [
        migrations.RemoveConstraint("room", "one_room_a_form"),
        migrations.RemoveField("room", "teacher"),
        migrations.AddConstraint(
            "room",
            models.UniqueConstraint(fields=("activity_slug", "form_key"), name="one_room_a_form"),
        ),
        migrations.AlterField(
            "student", "key", models.CharField(default=new_key, max_length=10, unique=True)
        ),
    ]
