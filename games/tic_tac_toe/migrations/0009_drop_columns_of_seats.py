from django.db import migrations

COLUMNS = ["x_name", "o_name", "x_visitor", "o_visitor", "level", "result", "counts"]


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0008_fill_in_seats")]

    operations = [
        migrations.RemoveIndex("game", "history_as_x"),
        migrations.RemoveIndex("game", "history_as_o"),
        *(migrations.RemoveField("game", column) for column in COLUMNS),
    ]
