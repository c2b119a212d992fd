from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_delete, pre_delete


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        from games.classrooms import activities  # These need the models to be loaded.
        from games.classrooms.models import Student
        from games.workshop import access

        access.membership_tests.append(lambda visitor: Student.objects.of(visitor).exists())
        pre_delete.connect(activities.close_room, sender=self.get_model("Room"))
        post_delete.connect(activities.delete_rooms_with_no_teacher, settings.AUTH_USER_MODEL)
