from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_work_off_the_request")]

    operations = [migrations.RenameField("tournament", "last_news", "last_progress")]
