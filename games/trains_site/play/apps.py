from django.urls import include, path

from games.common.registry import Card, GameConfig, Offer, VisitorData


class PlayConfig(GameConfig):
    name = "games.trains_site.play"
    label = "trains_tables"  # Its tables are named after this.
    slots = "trains_site/play/slots.html"
    models_with_names = ["Game"]

    def make_offer(self) -> Offer:
        from games.common.forgetting import purge
        from games.trains_site.play import forgetting, history, home, merging, urls
        from games.trains_site.play.models import Game

        return Offer(
            routes=[path("trains/", include(urls))],
            card=Card("trains_site/play/home_card.html", home.summary),
            visitor_data=VisitorData(
                history=history.sources,
                forget=forgetting.forget,
                merge=merging.merge,
                prune=lambda cutoff: purge(Game.objects.filter(changed__lt=cutoff)),
            ),
        )
