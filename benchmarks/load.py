"""200 browsers play for a minute, and for another while big tournaments run."""

import json
import tempfile
import time
from collections.abc import Callable
from statistics import median, quantiles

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
        quiet = phase(pairs, meanwhile=lambda: time.sleep(1))
        busy = phase(pairs, meanwhile=lambda: play(admin, data))
        figure("Requests a second", len(busy.seconds) / SECONDS, "")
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


def phase(pairs: list[Pair], meanwhile: Callable[[], object]) -> Log:
    log = Log()
    for pair in pairs:
        for browser in pair.browsers:
            browser.log = log
    threads = [pair.play(SECONDS) for pair in pairs]
    while any(thread.is_alive() for thread in threads):
        meanwhile()
    return log


def slow_end(log: Log) -> float:
    return quantiles(log.seconds, n=20)[-1]


def damaged_games(pair: Pair) -> int:
    return sum(
        json.loads(pair.browsers[0].ask(f"{game}record.json"))["moves"] != list(board.moves)
        for game, board in pair.acknowledged.items()
    )
