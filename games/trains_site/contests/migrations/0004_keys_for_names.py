"""A round's inputs, logs and results hold a key, such as "#007", for each player's name."""

import json
import zlib
from typing import Any

from django.db import migrations


def use_keys(apps: Any, schema_editor: Any) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects
    for contest in apps.get_model("contests", "ContestRound").objects.all():
        entries = list(contest.entries.all())
        tournament = tournaments.filter(pk=contest.tournament_id).first()
        version, players = unpack(tournament.players_data) if tournament else (None, [])
        names = sorted({name for name, _ in players} | {entry.name for entry in entries})
        keys = {name: f"#{number:03}" for number, name in enumerate(names, start=1)}
        if tournament:
            keep_sources(apps, tournament.sources, entries)
            players = [[keys[name], strategy] for name, strategy in players]
            tournament.players_data, tournament.sources = pack([version, players]), {}
            tournament.save(update_fields=["players_data", "sources"])
            key_results(apps, tournament, keys)
        key_rows(entries, keys)


def keep_sources(apps: Any, sources: dict[str, str], entries: list[Any]) -> None:
    """A round under way now reads the versions, of which the oldest may have been dropped."""
    for entry in entries:
        bot = apps.get_model("contests", "Bot").objects.filter(student=entry.student_id).first()
        if bot and entry.name in sources:
            passed = {"source": sources[entry.name], "state": "accepted"}
            bot.versions.get_or_create(number=entry.version_number, defaults=passed)


def key_results(apps: Any, tournament: Any, keys: dict[str, str]) -> None:
    tournament.exports.all().delete()
    key_rows([*tournament.standings.all(), *tournament.entrants.all()], keys)
    highlights = apps.get_model("tournaments", "Highlight").objects
    for row in [*tournament.tables.all(), *highlights.filter(entrant__tournament=tournament)]:
        table = unpack(row.data)
        table["seats"] = keyed(table["seats"], keys)
        for event in table["events"]:
            # After its tag, an event has its players in so many fields.
            end = 1 + {"ended": 0, "last round": 2}.get(event[0], 1)
            event[1:end] = keyed(event[1:end], keys)
        row.data = pack(table)
        row.save(update_fields=["data"])


def key_rows(rows: list[Any], keys: dict[str, str]) -> None:
    for row in rows:
        row.name = keys[row.name]
        row.save(update_fields=["name"])


def keyed(names: Any, keys: dict[str, str]) -> Any:
    return keys[names] if isinstance(names, str) else [keyed(each, keys) for each in names]


def unpack(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


class Migration(migrations.Migration):
    dependencies = [
        ("contests", "0003_plainer_words"),
        ("tournaments", "0008_drafts_outlive_their_runs"),
    ]
    run_before = [("tournaments", "0009_keys")]

    operations = [migrations.RunPython(use_keys)]
