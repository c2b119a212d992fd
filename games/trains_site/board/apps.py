from django.urls import include, path

from games.common.registry import GameConfig, Offer


class BoardConfig(GameConfig):
    name = "games.trains_site.board"
    label = "trains_board"  # Its tables are named after this.

    def make_offer(self) -> Offer:
        from games.trains_site.board import views

        routes = [path("<id:key>/", views.await_drawing, name="await_drawing")]
        return Offer(routes=[path("drawings/", include((routes, self.label)))], visitor_data=None)
