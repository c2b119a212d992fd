from django.apps import apps
from django.db.models.signals import post_delete, post_save, pre_delete
from django.urls import include, path

from games.common.registry import GameConfig, Offer


class AssignmentsConfig(GameConfig):
    name = "games.classrooms.assignments"
    slots = "classrooms/assignments/slots.html"
    models_with_names = ["Assignment"]

    def ready(self) -> None:
        from games.classrooms.assignments import finding, hosting  # These need the models loaded.
        from games.classrooms.views import joining
        from games.workshop import access

        pre_delete.connect(hosting.erase_assignments_bots, sender=self.get_model("Assignment"))
        pre_delete.connect(hosting.erase_students_bots, apps.get_model("classrooms", "Student"))
        post_save.connect(finding.announce, sender=self.get_model("Assignment"))
        post_delete.connect(finding.announce, sender=self.get_model("Assignment"))
        post_save.connect(finding.announce, sender=apps.get_model("classrooms", "Round"))
        joining.front_pages.append(finding.front_page)
        access.hosted_bots.append(hosting.visible_bots)

    def make_offer(self) -> Offer:
        from games.classrooms.assignments import urls

        return Offer(
            routes=[path("", include(urls))],
            visitor_data=None,  # Work is a student's, and goes with the student.
        )
