from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0004_keys_for_names")]

    operations = [
        migrations.RenameField("entry", "name", "key"),
        migrations.RemoveField("contestround", "renames_due"),
        migrations.AlterField(
            "contestround",
            "tournament",
            models.OneToOneField(
                "tournaments.tournament", models.SET_NULL, null=True, related_name="contest"
            ),
        ),
    ]
