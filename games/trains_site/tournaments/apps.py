from django.urls import include, path

from games.common.registry import GameConfig, Offer


class TournamentsConfig(GameConfig):
    name = "games.trains_site.tournaments"
    slots = "trains_site/tournaments/slots.html"
    models_with_names = ["Tournament"]

    def make_offer(self) -> Offer:
        from games.trains_site.tournaments import jobs, sample, urls

        return Offer(
            routes=[path("tournaments/", include(urls))],
            visitor_data=None,
            job_kinds=jobs.KINDS,
            prepare=sample.tournament,
        )
