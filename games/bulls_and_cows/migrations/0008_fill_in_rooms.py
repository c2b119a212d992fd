"""On its own, since PostgreSQL cannot alter a table in the transaction that changed its rows."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef
from django.db.models.functions import Left, Right


def fill_in(apps: Any, schema_editor: Any) -> None:
    puzzles = apps.get_model("bulls_and_cows", "Puzzle").objects
    code = Left(Right(OuterRef("hosted_at"), 7), 6)  # As in /join/ABC234/.
    room = apps.get_model("classrooms", "Room").objects.filter(code=code)
    puzzles.exclude(hosted_at="").update(room=room.values("pk"))
    rounds = apps.get_model("classrooms", "Round").objects
    for each in rounds.filter(activity_slug="bulls-and-cows"):
        puzzles.filter(pk__in=each.items.values("item_id")).update(room=each.room_id, round=each)


def award_points(apps: Any, schema_editor: Any) -> None:
    """The first release stored none."""
    results = apps.get_model("classrooms", "Result").objects
    rounds = apps.get_model("classrooms", "Round").objects.filter(activity_slug="bulls-and-cows")
    unscored = rounds.filter(number__gt=F("room__rounds_scored"))
    for each in unscored.exclude(room__is_playing=True, number=F("room__round_number")):
        points = _points(
            apps.get_model("bulls_and_cows", "Game").objects.filter(puzzle__round=each)
        )
        for student in each.room.students.filter(visitor__in=points):
            results.create(round=each, student=student, points=points[student.visitor])


def _points(games: Any) -> dict[str, float]:
    """1 for cracking the secret, and the share of the others beaten. A tie counts half."""
    points: dict[str, float] = {game.visitor: 0 for game in games}
    ranks = {g.visitor: (g.cracked_in, bool(g.helped_after)) for g in games if g.cracked_in}
    for visitor, own in ranks.items():
        lost = sum((rank < own) + (rank == own) / 2 for rank in ranks.values()) - 0.5
        others = len(points) - 1
        points[visitor] = round(1 + ((others - lost) / others if others else 1), 1)
    return points


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0007_room")]
    run_before = [("classrooms", "0009_games_know_their_rounds")]

    operations = [migrations.RunPython(fill_in), migrations.RunPython(award_points)]
