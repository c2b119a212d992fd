from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ClassroomsConfig(AppConfig):
    name = "games.classrooms"

    def ready(self) -> None:
        from games.classrooms import activities  # It needs the models to be loaded.

        pre_delete.connect(activities.close_room, sender=self.get_model("Room"))
