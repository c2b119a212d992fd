from django.urls import include, path

from games.common.registry import Card, GameConfig, Offer


class ToyConfig(GameConfig):
    name = "tests.toy"
    slots = "toy/slots.html"
    models_with_names = ["Game"]

    def make_offer(self):
        from games.common.matches.visitors import visitor_data
        from tests.toy import activity, models, views

        games = models.Game.objects.all()
        return Offer(
            routes=[path("five/", include((views.routes, "toy")))],
            card=Card("toy/card.html"),
            visitor_data=visitor_data(games, views.describe, room=None),
            activities=[activity.Five],
        )
