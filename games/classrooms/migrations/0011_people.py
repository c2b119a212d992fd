from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0010_new_topics"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField("room", "title", models.CharField(default="", max_length=80)),
        migrations.AddField(
            "room",
            "teachers",
            models.ManyToManyField(related_name="rooms", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AlterField("student", "name", models.CharField(max_length=150)),
        migrations.AddField("student", "namesake", models.PositiveIntegerField(default=1)),
        migrations.AddField("student", "is_listed", models.BooleanField(default=False)),
        migrations.AddField("student", "ids", models.JSONField(default=dict)),
        migrations.AddField("student", "school_id", models.TextField(default="")),
        migrations.AddField("student", "key", models.CharField(default="", max_length=10)),
        migrations.CreateModel(
            "SignIn",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.CharField(db_index=True, max_length=20)),
                ("session", models.CharField(default="", max_length=20)),
                ("expires", models.DateTimeField(null=True)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="sign_ins", to="classrooms.student"
                    ),
                ),
            ],
        ),
    ]
