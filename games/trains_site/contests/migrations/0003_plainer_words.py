from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("contests", "0002_students")]

    operations = [
        migrations.RenameModel("Switch", "ContestsDisabled"),
        migrations.RenameField("run", "failure", "system_error"),
        migrations.RenameField("run", "problem", "bot_error"),
        migrations.RenameField("version", "problem", "error"),
    ]
