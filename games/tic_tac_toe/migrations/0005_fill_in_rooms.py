"""On its own, since PostgreSQL cannot alter a table in the transaction that changed its rows."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef
from django.db.models.functions import Left, Right


def fill_in(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("tic_tac_toe", "Game").objects
    code = Left(Right(OuterRef("page_url"), 7), 6)  # As in /join/ABC234/.
    room = apps.get_model("classrooms", "Room").objects.filter(code=code)
    games.exclude(page_url="").update(room=room.values("pk"))
    rounds = apps.get_model("classrooms", "Round").objects
    for each in rounds.filter(activity_slug="tic-tac-toe"):
        games.filter(pk__in=each.items.values("item_id")).update(room=each.room_id, round=each)


def award_points(apps: Any, schema_editor: Any) -> None:
    """The first release stored none."""
    results = apps.get_model("classrooms", "Result").objects
    rounds = apps.get_model("classrooms", "Round").objects.filter(activity_slug="tic-tac-toe")
    unscored = rounds.filter(number__gt=F("room__rounds_scored"))
    for each in unscored.exclude(room__is_playing=True, number=F("room__round_number")):
        points = _points(apps.get_model("tic_tac_toe", "Game").objects.filter(round=each))
        for student in each.room.students.filter(visitor__in=points):
            results.create(round=each, student=student, points=points[student.visitor])


def _points(games: Any) -> dict[str, float]:
    points: dict[str, float] = {}
    for game in games:
        is_tie = game.result == "tie" and game.concession != "stopped"
        for mark, visitor in ("X", game.x_visitor), ("O", game.o_visitor):
            points[visitor] = 2 * (game.result == mark) + is_tie
    return points


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0004_room")]
    run_before = [("classrooms", "0009_games_know_their_rounds")]

    operations = [migrations.RunPython(fill_in), migrations.RunPython(award_points)]
