from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        from games.classrooms import activities  # These need the models to be loaded.
        from games.workshop import access

        students = self.get_model("Student")._default_manager
        access.membership_tests.append(lambda visitor: students.filter(visitor=visitor).exists())
        pre_delete.connect(activities.close_room, sender=self.get_model("Room"))
