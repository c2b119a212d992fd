from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("trains_board", "0003_fill_in_task")]

    operations = [migrations.RemoveField("drawing", "is_ready")]
