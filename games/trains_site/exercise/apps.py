from django.urls import include, path

from games.common.registry import GameConfig, Offer


class ExerciseConfig(GameConfig):
    name = "games.trains_site.exercise"
    label = "trains_exercise"

    def make_offer(self) -> Offer:
        from games.trains_site.exercise import urls
        from games.trains_site.exercise.exercise import Trains

        return Offer(
            routes=[path("trains/runs/", include(urls))], visitor_data=None, exercises=[Trains()]
        )
