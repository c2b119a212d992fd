import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("opponents", "0001_initial"),
        ("workshop", "0002_helpers_of_the_draft"),
    ]

    operations = [
        migrations.AddField(
            model_name="opponent",
            name="host_url",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="opponent",
            name="hosted_bot",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="workshop.bot",
            ),
        ),
    ]
