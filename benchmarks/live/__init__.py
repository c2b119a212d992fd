"""Live pages, with simulated browsers that play Tic-Tac-Toe, beside the first release."""

import asyncio
import time
from statistics import median, quantiles

from benchmarks.inputs import tournament
from benchmarks.live import release
from benchmarks.live.browser import Browser
from benchmarks.live.pages import LivePage, PollingPage
from benchmarks.live.pair import Log, Pair
from benchmarks.live.server import Server, batches, serving
from benchmarks.report import figure
from benchmarks.site import play
from gamesite.server.connections import max_connections
from tests.servers import GAMESITE

SECONDS = 20  # Of each measurement.
CLASS, CROWD, IDLE_PAGES = 200, 400, 2000
TOURNAMENT_PLAYERS = 10_000
THINKING = (1.0, 3.0)  # So each of a pair moves about every four seconds.
QUICK_THINKING = (0.25, 0.75)  # As wide as the release's poll, so that it meets every phase.
IDLE_SECONDS = 60


def main() -> None:
    max_connections()  # Raises this process's limit on open files.
    with (
        serving(GAMESITE, LivePage, "--no-worker") as ours,
        serving(release.command(), PollingPage, "--no-worker") as theirs,
    ):
        asyncio.run(one_pair(ours, theirs))
        asyncio.run(many_pairs(ours, theirs))
    with serving(GAMESITE, LivePage) as ours:
        asyncio.run(during_tournaments(ours))
    with serving(GAMESITE, LivePage, "--no-worker") as ours:
        asyncio.run(idle_pages(ours))


async def one_pair(ours: Server, theirs: Server) -> None:
    logs = Log(), Log()
    await asyncio.gather(
        play_on(ours, 2, logs[0], QUICK_THINKING), play_on(theirs, 2, logs[1], QUICK_THINKING)
    )
    compare("A move to the other page, median", [median(log.delays) for log in logs], 1 / 3)
    report_faults("One pair", logs[0])


async def many_pairs(ours: Server, theirs: Server) -> None:
    logs, cpu = (Log(), Log()), [0.0, 0.0]
    for side in (0, 1, 1, 0):  # So that a drift of the machine's speed affects both alike.
        cpu[side] += await play_on((ours, theirs)[side], CLASS, logs[side], THINKING)
    slow_ends = [quantiles(log.delays, n=20)[-1] for log in logs]
    compare(f"With {CLASS} browsers, 95th percentile", slow_ends, 1 / 5)
    compare("Server CPU for a move", [cpu[side] / len(logs[side].delays) for side in (0, 1)], 1 / 2)
    report_faults(f"{CLASS} browsers", logs[0])
    figure(f"{CLASS} browsers, errors at the release", len(logs[1].errors), "")


async def during_tournaments(ours: Server) -> None:
    admin, data, log = ours.site.admin(), tournament(TOURNAMENT_PLAYERS), Log()
    play(admin, tournament(30))  # Waits for the worker to have started.
    playing = asyncio.create_task(play_on(ours, CROWD, log, THINKING))
    while not playing.done():
        await asyncio.to_thread(play, admin, data)
    await playing
    what = f"{CROWD} browsers during tournaments"
    figure(f"{what}, moves", len(log.delays), "")
    figure(f"{what}, 95th percentile", 1000 * quantiles(log.delays, n=20)[-1], " ms")
    report_faults(what, log)


async def idle_pages(ours: Server) -> None:
    what, log = f"{IDLE_PAGES:,} idle pages", Log()
    async with ours.pairs(2, log) as [first]:  # Loads the code and templates that any page needs.
        await first.open_pages()
    empty = ours.megabytes()
    async with ours.pairs(IDLE_PAGES, log) as pairs:
        await open_pages(pairs)
        browsers = [page.browser for pair in pairs for page in pair.pages]
        await until_opened(browsers)
        cpu, before = ours.process.cpu_seconds(), [browser.requests for browser in browsers]
        await asyncio.sleep(IDLE_SECONDS)
        share = (ours.process.cpu_seconds() - cpu) / IDLE_SECONDS
        most = max(each.requests - count for each, count in zip(browsers, before, strict=True))
        figure(f"{what}, share of a core", 100 * share, "%", at_most=5)
        figure(f"{what}, memory over {empty:.0f} MB", ours.megabytes() - empty, " MB", at_most=100)
        figure(f"{what}, most requests a minute", most * 60 / IDLE_SECONDS, "", at_most=2)
    report_faults(what, log)


async def open_pages(pairs: list[Pair]) -> None:
    for batch in batches(pairs):
        await asyncio.gather(*(pair.open_pages() for pair in batch))


async def until_opened(browsers: list[Browser]) -> None:
    """A page's opening goes on until its socket has connected, and its opponent has heard of it."""
    for _ in range(20):
        requests = sum(browser.requests for browser in browsers)
        await asyncio.sleep(3)
        if sum(browser.requests for browser in browsers) == requests:
            return


async def play_on(server: Server, browsers: int, log: Log, thinking: tuple[float, float]) -> float:
    """Adds to the log, and returns the server's CPU time. The pages' opening is in neither."""
    async with server.pairs(browsers, log, moves=4) as pairs:
        await open_pages(pairs)
        warm_up, earlier = thinking[1] + 1, len(log.delays)
        until = time.monotonic() + warm_up + SECONDS
        playing = asyncio.gather(*(pair.play(thinking, until) for pair in pairs))
        await asyncio.sleep(warm_up)
        del log.delays[earlier:]
        before = server.process.cpu_seconds()
        await playing
        return float(server.process.cpu_seconds() - before)


def compare(what: str, seconds: list[float], at_most: float) -> None:
    ours, theirs = (1000 * each for each in seconds)
    what = f"{what}, {ours:.1f} ms against the release's {theirs:.1f} ms"
    figure(what, 100 * ours / theirs, "%", at_most=round(100 * at_most))


def report_faults(what: str, log: Log) -> None:
    first = f", such as {log.errors[0]}" if log.errors else ""
    figure(f"{what}, errors{first}", len(log.errors), "", at_most=0)
    figure(f"{what}, games that lost a move", log.lost_moves, "", at_most=0)
