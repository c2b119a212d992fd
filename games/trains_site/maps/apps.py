from django.urls import include, path

from games.common.phrases import plural
from games.common.registry import GameConfig, Offer, VisitorData


class MapsConfig(GameConfig):
    name = "games.trains_site.maps"

    def make_offer(self) -> Offer:
        from games.trains_site.maps import urls, visitors

        return Offer(
            routes=[path("maps/", include(urls))],
            visitor_data=VisitorData(
                history=visitors.history,
                forget=visitors.forget,
                merge=visitors.merge,
                prune=visitors.prune,
                noun="map",
                counted=plural("%(count)s map", "%(count)s maps"),
            ),
        )
