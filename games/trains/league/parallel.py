"""Plays a league in child processes: some of its games, or all of it on several cores."""

import pickle
import time
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import islice
from math import inf
from threading import Event
from typing import NamedTuple

from games.common import processes
from games.trains import roster
from games.trains.league.schedule import League
from games.trains.league.totals import Totals, tally
from games.trains.manager import Table
from games.trains.player import Player
from games.trains.plugins import children
from games.trains.plugins.player import PluginPlayer

# Batches are small, so that progress shows and no core is left waiting for the last.
_MAX_TABLES_A_BATCH = 10
_BATCHES_A_JOB = 30

Batch = dict[str, Totals]


class Played(NamedTuple):
    table: Table
    work: dict[str, float]  # The seconds that each plug-in used, by its entrant's name.


def play_games(
    league: League,
    plugins: roster.Plugins,
    indices: Sequence[int],
    heartbeat: processes.Heartbeat = lambda: None,
    seconds: float = inf,
) -> list[Played]:
    """The games in order, up to the one in which the seconds run out. Raises OurFault."""
    return children.call(_play_games, plugins, league, indices, seconds, heartbeat=heartbeat)


def _play_games(
    plugins: roster.Plugins, league: League, indices: Sequence[int], seconds: float
) -> list[Played]:
    due, played = time.monotonic() + seconds, []
    with roster.player_factory(league.map, league.rules, plugins) as new_player:
        for index in indices:
            played.append(_play_game(league, new_player, index))
            if time.monotonic() >= due:
                break
    return played


def _play_game(league: League, new_player: roster.NewPlayer, index: int) -> Played:
    players: list[Player] = []

    def seat(strategy: str, seed: str | None) -> Player:
        players.append(new_player(strategy, seed))
        return players[-1]

    table = league.game(index, seat)
    seated = zip(table.seats, players, strict=True)
    return Played(table, {name: p.work for name, p in seated if isinstance(p, PluginPlayer)})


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
            yield _tally(league, new_player, tables)


def _in_jobs(league: League, plugins: roster.Plugins, jobs: int) -> Generator[Batch, None, None]:
    waiting, pickled, ended = _batches(league, jobs), pickle.dumps(league), Event()

    def heartbeat() -> None:
        if ended.is_set():
            raise InterruptedError

    def play(tables: range) -> Batch:
        return children.call(_job, plugins, pickled, tables, heartbeat=heartbeat)

    with ExitStack() as stack:
        stack.callback(processes.stop_idle)  # They hold the league, and its plug-ins' processes.
        threads = stack.enter_context(ThreadPoolExecutor(jobs))
        stack.callback(ended.set)
        # Only a few are handed out at a time, so that memory does not grow with the deals.
        running = {threads.submit(play, tables) for tables in islice(waiting, jobs)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {threads.submit(play, tables) for tables in islice(waiting, len(done))}
            yield from (each.result() for each in done)


def _batches(league: League, jobs: int) -> Iterator[range]:
    tables = league.tables
    size = min(len(tables) // (jobs * _BATCHES_A_JOB) + 1, _MAX_TABLES_A_BATCH)
    return (tables[start : start + size] for start in tables[::size])


def _tally(league: League, new_player: roster.NewPlayer, tables: range) -> Batch:
    return tally((list(league.play(table, new_player)) for table in tables), league.strategies)


def _job(plugins: roster.Plugins, pickled: bytes, tables: range) -> Batch:
    if pickled not in _opened:
        league = pickle.loads(pickled)
        factory = roster.player_factory(league.map, league.rules, plugins)
        _opened[pickled] = league, _factories.enter_context(factory)
    return _tally(*_opened[pickled], tables)


# What a child keeps between batches, since a large league is slow to read and plug-ins to start.
_opened: dict[bytes, tuple[League, roster.NewPlayer]] = {}
_factories = ExitStack()
