"""Plays a knock-out, or reads it from its record, and stores it.

It is safe to do twice, even at once: the later run wins.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from io import BytesIO
from itertools import islice

from django.db import transaction

from games.common.jobs.models import Status
from games.common.phrases import phrase, to_data
from games.trains import manager
from games.trains.input import BadInput
from games.trains.plugins import children
from games.trains.storage import Record, stored_table
from games.trains_site.board import drawings
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.knockout.notices import as_phrases
from games.trains_site.tournaments.knockout.playing import KnockOut
from games.trains_site.tournaments.knockout.standings import Tally
from games.trains_site.tournaments.models import RecordFile, Standing, Table, Tournament

# Every write is short, because on SQLite players' moves wait for it.
SAVE_EVERY_SECONDS = 0.2
STANDINGS_PER_WRITE = 150


def run(key: str, attempt: int) -> None:
    # If its child dies it starts afresh, since a bot may play differently the second time.
    Tournament.work_on(lambda row: children.retry(partial(_run, row)), key=key, attempt=attempt)


def _run(tournament: Tournament) -> None:
    _claim(tournament)
    drawings.queue_if_big(tournament.map)
    try:
        if file := RecordFile.objects.filter(tournament=tournament).first():
            _read(tournament, file)
        else:
            _play(tournament)
    except manager.TooManyTurns:
        tournament.report(status=Status.STOPPED)


def _store(tournament: Tournament, tables: Iterable[manager.Table], tally: Tally) -> None:
    for batch in _batches(tables):
        for table in batch:
            tally.add(table)
        rows = [_row(tournament, table) for table in batch]
        last = batch[-1]
        done, total = last.number, last.tables_in_round
        stage = phrase(
            "Round %(round)s: table %(done)s of %(total)s", round=last.round, done=done, total=total
        )
        with _writing(tournament, round=last.round, done=done, total=total, stage=stage):
            Table.objects.bulk_create(rows)


def _finish(tournament: Tournament, outcome: manager.Outcome, tally: Tally) -> None:
    standings = tally.standings(outcome)
    while batch := list(islice(standings, STANDINGS_PER_WRITE)):
        for standing in batch:
            standing.tournament = tournament
        with _writing(tournament):
            Standing.objects.bulk_create(batch)
    tournament.finish(
        stop=outcome.stop,
        destinations=outcome.destinations,
        destinations_needed=outcome.destinations_needed,
        summary=tally.summary(outcome),
    )


def _claim(tournament: Tournament) -> None:
    """Takes the run, and clears whatever an earlier worker left."""
    with _writing(tournament, claim=tournament.claim + 1, round=0, done=0, stage=""):
        tournament.tables.all().delete()
        tournament.standings.all().delete()
    tournament.claim += 1


def _play(tournament: Tournament) -> None:
    rules, seed = tournament.rule_set, tournament.seed
    tally, pulse = Tally(tournament.players), tournament.pulse()
    entrants, plugins = strategies.line_up(tournament)
    strategies.build_sandbox(tournament, plugins.values())
    engine = KnockOut(entrants, tournament.map, tournament.cards, rules, seed)
    with closing(engine.play(plugins, pulse)) as tables:
        _store(tournament, tables, tally)
    _finish(tournament, engine.outcome, tally)


def _read(tournament: Tournament, file: RecordFile) -> None:
    stored_file = RecordFile.objects.filter(pk=file.pk)
    try:
        record = Record(file.name, BytesIO(file.data))
        tally = Tally(record.header.players)
        _store(tournament, record.tables(), tally)
    except BadInput as error:
        with _writing(tournament, status=Status.REFUSED):
            tournament.tables.all().delete()
            problems = [to_data(str(problem)) for problem in error.problems]
            stored_file.update(data=b"", problems=problems)
    else:
        if record.header.notices:
            notices = as_phrases(record.header.notices, tournament.inputs)
            tournament.report(notices=[to_data(notice) for notice in notices])
        _finish(tournament, record.outcome, tally)
        stored_file.update(data=b"")


def _batches(tables: Iterable[manager.Table]) -> Iterator[list[manager.Table]]:
    batch: list[manager.Table] = []
    due = time.monotonic() + SAVE_EVERY_SECONDS
    for table in tables:
        batch.append(table)
        if time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + SAVE_EVERY_SECONDS
    if batch:
        yield batch


def _row(tournament: Tournament, table: manager.Table) -> Table:
    data = stored_table.to_bytes(table)
    return Table(tournament=tournament, round=table.round, number=table.number, data=data)


@contextmanager
def _writing(tournament: Tournament, **fields: object) -> Iterator[None]:
    with transaction.atomic():
        tournament.report(**fields)
        yield
