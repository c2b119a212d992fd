from django.db.models.signals import pre_delete
from django.urls import include, path

from games.common.registry import GameConfig, Offer


class ContestsConfig(GameConfig):
    name = "games.trains_site.contests"
    slots = "trains_site/contests/slots.html"

    def ready(self) -> None:
        from games.classrooms.assignments.models import Assignment  # These need the models.
        from games.classrooms.views import joining
        from games.trains_site.contests import hooks
        from games.trains_site.contests.views import students
        from games.trains_site.exercise.forms import latest_maps
        from games.workshop import access, editing

        pre_delete.connect(hooks.remove_rounds, sender=Assignment)
        editing.passed.connect(hooks.show_entry)
        access.switched_off.connect(hooks.cancel_rounds)
        joining.front_pages.insert(0, students.front_page)
        latest_maps.append(hooks.latest_map)

    def make_offer(self) -> Offer:
        from games.trains_site.contests import jobs, urls
        from games.trains_site.contests.views import rooms

        return Offer(
            routes=[path("", include(urls))],
            visitor_data=None,  # An entry is a student's, and loses its name with the student.
            contests=[rooms.CONTEST],
            job_kinds=jobs.KINDS,
        )
