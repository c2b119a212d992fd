"""What a class can play. To add a game, subclass `base.Activity` and list it here."""

from typing import TYPE_CHECKING

from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from games.classrooms.activity import Activity

# By name, since an activity imports the room's models and views.
ACTIVITIES = [
    "games.bulls_and_cows.activity.BullsAndCows",
    "games.tic_tac_toe.activity.TicTacToe",
    "games.trains_site.contests.activity.Contest",
]


def by_slug() -> "dict[str, type[Activity]]":
    return {activity.slug: activity for activity in map(import_string, ACTIVITIES)}
