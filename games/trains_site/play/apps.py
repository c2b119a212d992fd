from django.urls import include, path

from games.common.registry import Card, GameConfig, Offer


class PlayConfig(GameConfig):
    name = "games.trains_site.play"
    label = "trains_tables"  # Its tables are named after this.
    slots = "trains_site/play/slots.html"
    models_with_names = ["Game"]

    def make_offer(self) -> Offer:
        from games.trains_site.play import home, urls, visitors

        return Offer(
            routes=[path("trains/", include(urls))],
            card=Card("trains_site/play/home_card.html", home.summary),
            visitor_data=visitors.visitor_data(),
        )
