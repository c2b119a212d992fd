"""Plays a tournament for a command, with its progress, its story and its record."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import chain, islice

from games.trains.harnesses.progress import ProgressLine
from games.trains.input import BadInput, Problem, TournamentInput
from games.trains.input.writing import NOT_ENOUGH_DESTINATIONS, tournament_result_to_json
from games.trains.manager import WITHOUT_A_MAP, Outcome, Table, TooManyTurns, Tournament
from games.trains.player import Player


def play_tournament(
    players: Mapping[str, Player],
    given: TournamentInput,
    options: Namespace,
    *,
    list_tables: bool = False,
) -> Outcome:
    """Follows --rules, --seed, --explain and --record. Raises BadInput.

    `given.players` names the players' strategies for the record, and `given.map` stands in it if
    no game is played. With `list_tables`, each table always gets a line on standard error.
    """
    tournament = Tournament(players, given.cards, options.rules, options.seed)
    if options.explain or list_tables:
        from games.trains.harnesses.story import told  # Plain runs never pay for it.

        tables = told(tournament, in_full=options.explain)
    else:
        tables = _with_progress(tournament.play()) if sys.stderr.isatty() else tournament.play()
    try:
        if options.record:
            _record(tournament, tables, given, options)
        for _ in tables:
            pass
    except TooManyTurns as limit:
        raise BadInput([Problem("", "", str(limit))]) from limit
    return tournament.outcome


def result_to_json(outcome: Outcome) -> object:
    if outcome.stop in WITHOUT_A_MAP:
        return NOT_ENOUGH_DESTINATIONS
    return tournament_result_to_json(outcome.winners, outcome.misbehavers)


def _with_progress(tables: Iterator[Table]) -> Iterator[Table]:
    with closing(ProgressLine()) as line:
        for table in tables:
            line.show(f"Round {table.round}: table {table.number:,} of {table.tables_in_round:,}")
            yield table


def _record(
    tournament: Tournament, tables: Iterator[Table], given: TournamentInput, options: Namespace
) -> None:
    from pathlib import Path

    from games.trains.harnesses.files import write_whole
    from games.trains.storage import Header, pack_record

    first = list(islice(tables, 1))  # Only now is it known whose map is used.
    header = Header(
        title=Path(options.record).name.partition(".")[0] or "Tournament",
        rules=options.rules,
        seed=options.seed,
        notices=tuple(map(str, given.notices)),
        map=tournament.map if first else given.map,
        players=given.players,
        cards=given.cards,
    )
    pieces = pack_record(header, chain(first, tables), lambda: tournament.outcome)
    write_whole(options.record, pieces)
