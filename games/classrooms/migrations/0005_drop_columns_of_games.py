from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0004_fill_in_activities")]

    operations = [
        migrations.RemoveField("room", "allows_help"),
        migrations.RemoveField("round", "puzzle"),
        migrations.RemoveField("round", "matches"),
    ]
