from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0014_fill_in_room")]

    operations = [migrations.RemoveField("tournament", "hosted_at")]
