from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("contests", "0001_initial"), ("classrooms", "0008_students")]

    operations = [
        migrations.RenameField("bot", "pupil", "student"),
        migrations.RenameField("entry", "pupil", "student"),
    ]
