"""Carries a whole tournament from one site to another, as a record."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO, cast

from games.tournaments import running
from games.tournaments.models import Fate, Status, Tournament
from games.tournaments.standings import Tally
from games.trains.formats.inputs import TournamentInput
from games.trains.formats.record import Heading, Record, pack_record
from games.trains.manager import Outcome, Stop


def pack(tournament: Tournament) -> Iterator[bytes]:
    game_map, players, cards, _ = tournament.inputs
    options = (tournament.title, tournament.rule_set, tournament.seed, tuple(tournament.notices))
    tables = tournament.tables.values_list("data", flat=True).iterator()
    heading = Heading(*options, game_map, players, cards)
    return pack_record(heading, map(bytes, tables), lambda: _outcome(tournament))


def unpack(name: str, file: IO[bytes]) -> Tournament:
    """Stores the tournament as it was played, without playing it again. Raises BadInput."""
    record = Record(name, file)
    title, rules, seed, notices, game_map, players, cards = record.heading
    tournament = Tournament.objects.enter(
        TournamentInput(game_map, players, cards),
        title=title.strip() or f"Record of {len(players):,} players",
        rules=rules,
        seed=seed,
        notices=notices,
        status=Status.RUNNING,
    )
    tally = Tally(players)
    try:
        with suppress(running.Interrupted):
            running.store(tournament, record.tables(), tally)
            running.finish(tournament, record.outcome, tally)
    except Exception:
        tournament.delete()
        raise
    return tournament


def _outcome(tournament: Tournament) -> Outcome:
    decided = tournament.standings.filter(fate__in=[Fate.WON, Fate.EJECTED])
    return Outcome(
        winners=tuple(standing.name for standing in decided if standing.fate == Fate.WON),
        ejections=tuple(standing.ejection for standing in decided if standing.ejection),
        stop=cast(Stop, tournament.stop),
        rounds=tournament.round,
        destinations=tournament.destinations,
        destinations_needed=tournament.destinations_needed,
    )
