from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete

TEACHERS = "Teachers"


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        from games.classrooms import activities  # It needs the models to be loaded.

        pre_delete.connect(activities.close_room, sender=self.get_model("Room"))
        post_migrate.connect(_create_teachers, sender=self)


def _create_teachers(using: str, **signal: Any) -> None:
    from django.contrib.auth.models import Group

    Group.objects.using(using).get_or_create(name=TEACHERS)
