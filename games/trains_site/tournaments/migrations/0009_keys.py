from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0008_drafts_outlive_their_runs")]

    operations = [
        migrations.RemoveIndex("standing", "standing_by_name"),
        migrations.RenameField("standing", "name", "key"),
        migrations.AddIndex(
            "standing", models.Index(fields=["tournament", "key"], name="standing_by_key")
        ),
        migrations.RenameField("entrant", "name", "key"),
        migrations.RemoveField("tournament", "sources"),
    ]
