"""On its own, since PostgreSQL cannot alter a table in the transaction that changed its rows."""

from typing import Any

from django.db import migrations

WINNERS = {"X": [0], "O": [1]}


def fill_in(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("tic_tac_toe", "Game").objects
    member = apps.get_model("tic_tac_toe", "Member")
    last = ""
    while batch := list(games.filter(pk__gt=last).order_by("pk")[:500]):
        last, members = batch[-1].pk, []
        for game in batch:
            seats = [
                _seat(game, game.x_name, game.x_visitor, other_mark="O"),
                _seat(game, game.o_name, game.o_visitor, other_mark="X"),
            ]
            games.filter(pk=game.pk).update(
                seats_data=seats,
                host=game.x_visitor or game.o_visitor,
                is_over=bool(game.result),
                winners=WINNERS.get(game.result, []),
            )
            resigned = {seat["visitor"]: seat["has_resigned"] for seat in seats if seat["visitor"]}
            members += [
                member(game=game, created=game.created, visitor=visitor, has_resigned=has)
                for visitor, has in resigned.items()
            ]
        member.objects.bulk_create(members)


def _seat(game: Any, name: str, visitor: str, other_mark: str) -> dict[str, Any]:
    return {
        "name": name,
        "visitor": visitor,
        "bot": "" if visitor else game.level,
        "has_resigned": game.concession == "resigned" and game.result == other_mark,
    }


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0007_seats")]

    operations = [migrations.RunPython(fill_in)]
