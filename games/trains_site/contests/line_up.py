"""Freezes a round's entries into a tournament."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext

from games.common.refusal import Refusal
from games.trains.dealer import new_seed
from games.trains.input import BadInput, Entrant, TournamentInput
from games.trains.league import League
from games.trains.league.schedule import MAX_GAMES
from games.trains.map import Map
from games.trains.storage import stored_inputs
from games.trains_site.contests.entries import entries_of
from games.trains_site.contests.forms import MAX_DEALS
from games.trains_site.contests.models import ContestRound, Entry, Stage
from games.trains_site.exercise.trials import HOUSE_BOTS
from games.trains_site.maps.advice import too_small_for
from games.trains_site.tournaments.league.running import queue_league
from games.trains_site.tournaments.models import Format, Tournament
from games.trains_site.tournaments.strategies import STUDENTS_BOT
from games.workshop.models import Version


def require_playable(entries: int, options: dict[str, Any], game_map: Map) -> None:
    """Raises Refusal."""
    players = entries + len(_house_bots(options))
    if not entries:
        raise Refusal(
            gettext("Nobody has a working entry yet. Students save a version, and it must pass.")
        )
    if players < 2:
        raise Refusal(
            gettext("A round needs two bots. Add the house bots, or wait for another entry.")
        )
    if options["format"] == Format.KNOCK_OUT:
        if problem := too_small_for(players, game_map):
            raise Refusal(problem)
        return
    stand_ins = [Entrant(str(number), STUDENTS_BOT) for number in range(players)]
    try:
        League(game_map, stand_ins, options["deals"] or 1, seed=0)
    except BadInput as error:
        raise Refusal(str(error)) from None


def enter(waiting: ContestRound) -> None:
    """What was saved after the teacher started the round does not play. Raises Refusal."""
    assignment, options = waiting.assignment, waiting.options
    entries = entries_of(assignment, until=waiting.created)
    students = [each for each in assignment.room.students_as_shown() if each.pk in entries]
    game_map = stored_inputs.map_from_bytes(waiting.map_data)
    require_playable(len(students), options, game_map)
    house_bots = _house_bots(options)
    keys = _keys([*(student.name for student in students), *house_bots])
    players = tuple(map(Entrant, keys, [*(STUDENTS_BOT for _ in students), *house_bots]))
    waiting.tournament = _queue(
        TournamentInput(game_map, players, None),
        options,
        title=waiting.title,
        room=assignment.room,
    )
    waiting.stage, waiting.map_data = Stage.PLAYING, b""
    waiting.save()
    # They stay, however many are saved after them.
    Version.objects.filter(pk__in=[each.pk for each in entries.values()]).update(is_pinned=True)
    Entry.objects.bulk_create(
        Entry(round=waiting, student=student, key=key, version_number=entries[student.pk].number)
        for key, student in zip(keys, students, strict=False)
    )


def _house_bots(options: dict[str, Any]) -> tuple[str, ...]:
    return HOUSE_BOTS if options["house_bots"] else ()


def _keys(names: list[str]) -> list[str]:
    """They sort as the names do, since that orders the players who tie in a knock-out."""
    in_order = sorted(range(len(names)), key=names.__getitem__)
    return [f"#{in_order.index(index) + 1:03}" for index in range(len(names))]


def _queue(inputs: TournamentInput, options: dict[str, Any], **fields: object) -> Tournament:
    seed = new_seed() if options["seed"] is None else options["seed"]
    if options["format"] == Format.KNOCK_OUT:
        return Tournament.objects.enter(inputs, seed=seed, **fields)
    if options["minutes"]:
        fields["deadline"] = timezone.now() + timedelta(minutes=options["minutes"])
    deals = options["deals"] or min(MAX_DEALS, MAX_GAMES // len(inputs.players))
    return queue_league(inputs, deals, seed, **fields)
