"""The files that grow with a tournament: its record, and its standings as a spreadsheet."""

from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from django.db.models import Sum
from django.db.models.functions import Length

from games.common.jobs.models import Status
from games.common.phrases import Phrase
from games.common.spreadsheets import to_csv
from games.trains.manager import Outcome, Stop, Table
from games.trains.storage import Header, pack_record
from games.trains.wording import rule_broken, what_was_sent
from games.trains_site.tournaments.models import Export, Fate, Standing, Tournament

# Up to here, writing a file takes a fraction of a second.
SMALL_PLAYERS = 5_000
SMALL_TABLES_BYTES = 500_000  # as stored

COLUMNS = (
    *("Place", "Name", "Strategy", "Result", "Last round", "Last table", "Last score"),
    *("Fault", "Call", "Turn", "Sent", "Rule broken"),
)

Item = TypeVar("Item")
Progress = Callable[..., None]  # Is told how many are `done` of the `total`.


def content(tournament: Tournament, kind: Export.Kind) -> bytes | Export:
    """The file, or the export to wait for."""
    if _is_small(tournament, kind):
        return _WRITERS[kind](tournament, lambda **_: None)
    export, _ = Export.objects.get_or_create(tournament=tournament, kind=kind)
    export.discard_if_failed()
    return bytes(export.data) if export.status == Status.FINISHED else export


def write(key: str) -> None:
    """The worker's job."""
    Export.work_on(_fill_in, key=key)


def _fill_in(export: Export) -> None:
    export.finish(data=_WRITERS[Export.Kind(export.kind)](export.tournament, export.pulse()))


def _is_small(tournament: Tournament, kind: Export.Kind) -> bool:
    if tournament.room_id:  # A class is small, and a stored file would keep its names.
        return True
    if tournament.player_count > SMALL_PLAYERS:
        return False
    if kind == Export.Kind.STANDINGS:
        return True
    size: int = tournament.tables.aggregate(size=Sum(Length("data"), default=0))["size"]
    return size <= SMALL_TABLES_BYTES


def _record(tournament: Tournament, progress: Progress) -> bytes:
    game_map, players, cards, _ = tournament.inputs
    notices = tuple(n.english if isinstance(n, Phrase) else n for n in tournament.shown_notices)
    options = (tournament.title, tournament.rule_set, tournament.seed, notices)
    header = Header(*options, game_map, players, cards)
    # Fetched whole: SQLite cannot save the progress while an older read is still open.
    stored = list(tournament.tables.values_list("data", flat=True))
    tables: Iterator[Table | bytes] = map(bytes, _with_progress(stored, progress))
    if tournament.room_id:  # The others' tables have names already, and need no reading.
        tables = (row.played for row in tournament.tables.all())
    return b"".join(pack_record(header, tables, lambda: _outcome(tournament)))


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


def _standings(tournament: Tournament, progress: Progress) -> bytes:
    rows = map(_row, _with_progress(list(tournament.standings.all()), progress))
    return to_csv([COLUMNS, *rows])


def _row(standing: Standing) -> tuple[object, ...]:
    last = standing.last_table or (None, None)
    e = standing.ejection
    fault: tuple[object, ...] = (None,) * 5
    if e:
        fault = (e.kind, e.call, e.turn or None, what_was_sent(e.fault), rule_broken(e.fault))
    who = (standing.place, standing.name, standing.strategy, standing.fate)
    return (*who, *last, standing.score, *fault)


def _with_progress(items: list[Item], progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress(done=done, total=len(items))
        yield item


_WRITERS = {Export.Kind.RECORD: _record, Export.Kind.STANDINGS: _standings}
