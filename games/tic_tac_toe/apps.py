from django.urls import include, path

from games.common.registry import Card, GameConfig, Offer


class TicTacToeConfig(GameConfig):
    name = "games.tic_tac_toe"
    slots = "tic_tac_toe/slots.html"
    models_with_names = ["Game"]

    def make_offer(self) -> Offer:
        from games.classrooms import lesson_plans
        from games.common.matches.visitors import visitor_data
        from games.tic_tac_toe import activity, history, urls
        from games.tic_tac_toe.exercise import definition
        from games.tic_tac_toe.models import Game

        return Offer(
            routes=[
                path("tic-tac-toe/", include(urls)),
                lesson_plans.route("minimax", "tic_tac_toe/lesson_plan.html"),
                lesson_plans.route(definition.TicTacToe.slug, "tic_tac_toe/exercise_lesson.html"),
            ],
            card=Card("tic_tac_toe/home_card.html", history.summary),
            visitor_data=visitor_data(
                Game.objects.prefetch_related("room"), history.describe, room=None
            ),
            activities=[activity.TicTacToe],
            exercises=[definition.TicTacToe()],
        )
