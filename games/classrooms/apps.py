from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate

TEACHERS = "Teachers"


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        post_migrate.connect(_create_teachers, sender=self)


def _create_teachers(using: str, **signal: Any) -> None:
    from django.contrib.auth.models import Group

    Group.objects.using(using).get_or_create(name=TEACHERS)
