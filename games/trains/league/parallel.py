"""Plays a league on several cores."""

import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from typing import NoReturn

from games.trains import roster
from games.trains.league.schedule import League
from games.trains.league.totals import Totals, tally
from games.trains.player import OurFault

# Batches are small, so that progress shows and no core is left waiting for the last.
_MAX_TABLES_A_BATCH = 10
_BATCHES_A_JOB = 30

Batch = dict[str, Totals]


def play_everywhere(
    league: League,
    plugins: roster.Plugins,
    jobs: int,
    progress: Callable[[int], object] = lambda games: None,
) -> dict[str, Totals]:
    """The totals by name. `progress` hears how many games have been played. Raises OurFault."""
    totals: dict[str, Totals] = defaultdict(Totals)
    games = 0
    jobs = min(jobs, len(league.tables))
    batches = _in_this_process(league, plugins) if jobs == 1 else _in_jobs(league, plugins, jobs)
    with closing(batches):
        for batch in batches:
            for name, more in batch.items():
                totals[name].add(more)
                games += more.deals  # Each entrant's deal adds one game to its table.
            progress(games)
    return totals


def _in_this_process(league: League, plugins: roster.Plugins) -> Generator[Batch, None, None]:
    with roster.player_factory(league.map, league.rules, plugins) as new_player:
        for tables in _batches(league, jobs=1):
            yield _play(league, new_player, tables)


def _in_jobs(league: League, plugins: roster.Plugins, jobs: int) -> Generator[Batch, None, None]:
    # Or a spawned job would import from the working folder, where a strategy may be `random.py`.
    os.environ["PYTHONSAFEPATH"] = "1"
    waiting = _batches(league, jobs)
    with ProcessPoolExecutor(jobs, initializer=_Job.start, initargs=(league, plugins)) as pool:
        try:
            # Only a few are handed out at a time, so that memory does not grow with the deals.
            running = {pool.submit(_Job.play, tables) for tables in islice(waiting, 2 * jobs)}
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= {pool.submit(_Job.play, tables) for tables in islice(waiting, len(done))}
                yield from (each.result() for each in done)
        except BrokenExecutor as error:
            message = "One of the league's processes was ended, perhaps for lack of memory."
            raise OurFault(message) from error
        finally:
            for process in multiprocessing.active_children():
                process.kill()  # A plug-in's process ends when its parent has.


def _batches(league: League, jobs: int) -> Iterator[range]:
    tables = league.tables
    size = min(len(tables) // (jobs * _BATCHES_A_JOB) + 1, _MAX_TABLES_A_BATCH)
    return (tables[start : start + size] for start in tables[::size])


def _play(league: League, new_player: roster.NewPlayer, tables: range) -> Batch:
    return tally((list(league.play(table, new_player)) for table in tables), league.strategies)


class _Job:
    """What one of the processes keeps between batches."""

    players = ExitStack()
    play_tables: Callable[[range], Batch]

    @staticmethod
    def start(league: League, plugins: roster.Plugins) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
        threading.Thread(target=_end_with_parent, daemon=True).start()
        factory = roster.player_factory(league.map, league.rules, plugins)
        _Job.play_tables = partial(_play, league, _Job.players.enter_context(factory))

    @staticmethod
    def play(tables: range) -> Batch:
        return _Job.play_tables(tables)


def _end_with_parent() -> NoReturn:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)
