from django.urls import include, path

from games.common.phrases import plural
from games.common.registry import GameConfig, Offer, VisitorData


class OpponentsConfig(GameConfig):
    """It is installed after the games, so that forgetting and pruning find their rows gone."""

    name = "games.workshop.opponents"
    models_with_names = ["Opponent"]

    def make_offer(self) -> Offer:
        from games.workshop.opponents import jobs, urls, visitors

        return Offer(
            routes=[path("bots/", include(urls))],
            visitor_data=VisitorData(
                history=visitors.history,
                forget=visitors.forget,
                merge=visitors.merge,
                prune=visitors.prune,
                noun="link",
                counted=plural("%(count)s link", "%(count)s links"),
            ),
            job_kinds=[jobs.REPLIES],
        )
