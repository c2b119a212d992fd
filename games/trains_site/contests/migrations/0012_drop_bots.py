from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("contests", "0011_move_to_the_workshop")]

    operations = [
        migrations.DeleteModel(name) for name in ("Run", "Version", "Bot", "ContestsDisabled")
    ]
