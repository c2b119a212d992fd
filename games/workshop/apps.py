from django.urls import include, path

from games.common.phrases import plural
from games.common.registry import GameConfig, Offer, VisitorData


class WorkshopConfig(GameConfig):
    name = "games.workshop"
    slots = "workshop/slots.html"
    models_with_names = ["Bot"]

    def make_offer(self) -> Offer:
        from games.workshop import jobs, urls, visitors

        return Offer(
            routes=[path("workshop/", include(urls))],
            visitor_data=VisitorData(
                history=visitors.history,
                forget=visitors.forget,
                merge=visitors.merge,
                prune=visitors.prune,
                noun="program",
                counted=plural("%(count)s program", "%(count)s programs"),
            ),
            job_kinds=jobs.KINDS,
        )
