from django.urls import include, path

from games.common.registry import GameConfig, Offer


class BoardConfig(GameConfig):
    name = "games.trains_site.board"
    label = "trains_board"  # Its tables are named after this.

    def make_offer(self) -> Offer:
        from games.trains_site.board import urls

        return Offer(routes=[path("drawings/", include(urls))], visitor_data=None)
