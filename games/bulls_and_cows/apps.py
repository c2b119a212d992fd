from django.urls import include, path

from games.common.registry import Card, GameConfig, Offer, VisitorData


class BullsAndCowsConfig(GameConfig):
    name = "games.bulls_and_cows"
    slots = "bulls_and_cows/slots.html"
    models_with_names = ["Puzzle"]

    def make_offer(self) -> Offer:
        from games.bulls_and_cows import activity, history, urls, visitors
        from games.bulls_and_cows.exercises.guessing.definition import BullsAndCows
        from games.bulls_and_cows.exercises.kata import Kata
        from games.classrooms import lesson_plans

        return Offer(
            routes=[
                path("bulls-and-cows/", include(urls)),
                lesson_plans.route("information", "bulls_and_cows/lesson_plan.html"),
                lesson_plans.route(Kata.slug, "bulls_and_cows/exercises/kata_lesson.html"),
                lesson_plans.route(
                    BullsAndCows.slug, "bulls_and_cows/exercises/guessing_lesson.html"
                ),
            ],
            card=Card("bulls_and_cows/home_card.html", history.record),
            visitor_data=VisitorData(
                history=history.sources,
                forget=visitors.forget,
                merge=visitors.merge,
                prune=visitors.prune,
            ),
            activities=[activity.BullsAndCows],
            exercises=[Kata(), BullsAndCows()],
        )
