from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0005_fill_in_rooms")]

    operations = [migrations.RemoveField("game", "page_url")]
