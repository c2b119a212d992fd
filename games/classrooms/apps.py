from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        from games.classrooms import activities  # These need the models to be loaded.
        from games.classrooms.models import Student
        from games.workshop import access

        access.membership_tests.append(lambda visitor: Student.objects.of(visitor).exists())
        pre_delete.connect(activities.close_room, sender=self.get_model("Room"))
