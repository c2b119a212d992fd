from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0008_fill_in_rooms")]

    operations = [migrations.RemoveField("puzzle", "hosted_at")]
