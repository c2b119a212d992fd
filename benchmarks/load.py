"""200 browsers play for two minutes. For one of them, big tournaments run."""

import json
import tempfile
import time
from collections.abc import Callable
from statistics import median, quantiles
from threading import Event

from benchmarks.browsers import Browser, Log, Pair
from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.site import play
from tests.servers import Site

BROWSERS = 200
SECONDS = 60


def main() -> None:
    data = tournament(10_000)
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        site.serve()
        admin, port = site.admin(), int(site.port)
        play(admin, tournament(30))  # Waits for the worker to have started.
        figure("A poll with nothing new against /healthz", poll_ratio(port), "×", at_most=2)
        pairs = [Pair(port, seed) for seed in range(BROWSERS // 2)]
        start = time.monotonic()
        quiet, busy = alternate(pairs, lambda: play(admin, data))
        requests = len(quiet.seconds + busy.seconds)
        figure("Requests a second", requests / (time.monotonic() - start), "")
        figure("95th percentile with no tournament", 1000 * slow_end(quiet), " ms")
        figure(
            "95th percentile with against without", slow_end(busy) / slow_end(quiet), "×", at_most=3
        )
        figure("Errors", len(quiet.errors + busy.errors), "", at_most=0)
        figure("Games that lost a move", sum(map(damaged_games, pairs)), "", at_most=0)


def poll_ratio(port: int) -> float:
    browser = Browser(port)
    game = browser.ask("/tic-tac-toe/", {"opponent": "friend", "name": "Ann", "mark": "X"})
    browser.log = Log()
    for _ in range(1000):
        browser.ask("/healthz", htmx=True)
        if browser.ask(f"{game}?version=0", htmx=True):
            raise RuntimeError("The poll had something new.")
    return median(browser.log.seconds[1::2]) / median(browser.log.seconds[::2])


def alternate(pairs: list[Pair], run_tournament: Callable[[], object]) -> tuple[Log, Log]:
    """An equal pause follows each run, so that changes of speed affect both samples alike."""
    quiet, busy, stop = Log(), Log(), Event()
    threads = [pair.play(stop) for pair in pairs]
    end = time.monotonic() + 2 * SECONDS
    while (start := time.monotonic()) < end:
        log_to(busy, pairs)
        run_tournament()
        log_to(quiet, pairs)
        time.sleep(time.monotonic() - start)
    stop.set()
    for thread in threads:
        thread.join()
    return quiet, busy


def log_to(log: Log, pairs: list[Pair]) -> None:
    for pair in pairs:
        for browser in pair.browsers:
            browser.log = log


def slow_end(log: Log) -> float:
    return quantiles(log.seconds, n=20)[-1]


def damaged_games(pair: Pair) -> int:
    return sum(
        json.loads(pair.browsers[0].ask(f"{game}record.json"))["moves"] != list(board.moves)
        for game, board in pair.acknowledged.items()
    )
