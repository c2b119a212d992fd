from django.db.models.signals import post_delete
from django.urls import include, path

from games.common.registry import GameConfig, Offer


class ContestsConfig(GameConfig):
    name = "games.trains_site.contests"
    slots = "trains_site/contests/slots.html"

    def ready(self) -> None:
        from games.trains_site.contests import hosting  # These need the models to be loaded.
        from games.trains_site.exercise.forms import latest_maps
        from games.workshop import access, editing

        post_delete.connect(hosting.erase_bot, sender=self.get_model("StudentBot"))
        editing.passed.connect(hosting.show_entry)
        access.switched_off.connect(hosting.cancel_rounds)
        access.hosted_bots.append(hosting.visible_bots)
        latest_maps.append(hosting.latest_map)

    def make_offer(self) -> Offer:
        from games.trains_site.contests import activity, jobs, urls

        return Offer(
            routes=[path("", include(urls))],
            visitor_data=None,  # A bot is a student's, and goes with the student.
            activities=[activity.Contest],
            job_kinds=jobs.KINDS,
        )
