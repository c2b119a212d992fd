from django.urls import include, path

from games.common.registry import GameConfig, Offer


class ContestsConfig(GameConfig):
    name = "games.trains_site.contests"
    slots = "trains_site/contests/slots.html"

    def make_offer(self) -> Offer:
        from games.trains_site.contests import activity, jobs, urls

        return Offer(
            routes=[path("", include(urls))],
            visitor_data=None,  # A bot is a student's, and goes with the student.
            activities=[activity.Contest],
            job_kinds=jobs.KINDS,
        )
