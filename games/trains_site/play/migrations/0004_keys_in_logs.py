"""A log and the winners refer to seats by number, and a seat's fields get names."""

import json
import zlib
from typing import Any

from django.db import migrations
from django.db.models import OuterRef

SEAT_FIELDS = ["name", "visitor", "bot", "is_first_game", "left_by"]  # The last may be missing.


def convert(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("trains_tables", "Game").objects
    created = games.filter(pk=OuterRef("game")).values("created")
    apps.get_model("trains_tables", "Member").objects.update(created=created)
    for pk in list(games.values_list("pk", flat=True)):
        game = games.get(pk=pk)
        seats = [dict(zip(SEAT_FIELDS, seat, strict=False)) for seat in game.seats_data]
        if game.log_data:
            keys = {seat["name"]: str(number) for number, seat in enumerate(seats)}
            table = json.loads(zlib.decompress(game.log_data))
            table["seats"] = [keys[name] for name in table["seats"]]
            table["events"] = [_with_keys(event, keys) for event in table["events"]]
            for tag, player, *_ in table["events"]:
                if tag == "resigned":
                    seats[int(player)]["has_resigned"] = True
            game.log_data = zlib.compress(json.dumps(table, separators=(",", ":")).encode())
            game.winners = [int(keys[name]) for name in game.winners]
        game.seats_data = seats
        game.save(update_fields=["seats_data", "log_data", "winners"])


def _with_keys(event: list[Any], keys: dict[str, str]) -> list[Any]:
    tag, first, *rest = event
    match tag:
        case "began":
            return [tag, [keys[name] for name in first], *rest]
        case "last round":
            return [tag, keys[first], [keys[name] for name in rest[0]]]
        case "ranked":
            return [tag, [sorted(keys[name] for name in rank) for rank in first]]
        case "ended":
            return event
    return [tag, keys[first], *rest]


class Migration(migrations.Migration):
    dependencies = [("trains_tables", "0003_match")]

    operations = [migrations.RunPython(convert)]
