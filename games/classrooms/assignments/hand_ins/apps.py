from django.urls import include, path

from games.common.registry import GameConfig, Offer


class HandInsConfig(GameConfig):
    name = "games.classrooms.assignments.hand_ins"
    models_with_names = ["Delivery", "HandIn"]

    def make_offer(self) -> Offer:
        from games.classrooms.assignments.hand_ins import jobs, urls

        return Offer(
            routes=[path("", include(urls))],
            visitor_data=None,  # A hand-in goes with its student.
            job_kinds=jobs.KINDS,
        )
