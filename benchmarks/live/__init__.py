"""Live pages, with simulated browsers that play Tic-Tac-Toe, against a bare round trip."""

import asyncio
import time
from statistics import mean, median, quantiles

from benchmarks.inputs import tournament
from benchmarks.live.browser import Browser
from benchmarks.live.pair import Log, Pair
from benchmarks.live.server import Server, batches, serving
from benchmarks.report import figure
from benchmarks.site import play
from gamesite.server.connections import max_connections

SECONDS = 20  # Of each measurement.
CLASS, CROWD, IDLE_PAGES = 200, 400, 2000
TOURNAMENT_PLAYERS = 10_000
THINKING = (1.0, 3.0)  # So each of a pair moves about every four seconds.
QUICK_THINKING = (0.25, 0.75)
IDLE_SECONDS = 60


def main() -> None:
    max_connections()  # Raises this process's limit on open files.
    with serving("--no-worker") as server:
        asyncio.run(one_pair(server))
        asyncio.run(many_pairs(server))
    with serving() as server:
        asyncio.run(during_tournaments(server))
    with serving("--no-worker") as server:
        asyncio.run(idle_pages(server))


async def one_pair(server: Server) -> None:
    log, before = Log(), await server.round_trip()
    await play_on(server, 2, log, QUICK_THINKING)
    trip, _ = map(mean, zip(before, await server.round_trip(), strict=True))
    compare("A move to the other page, median", median(log.delays), trip, at_most=20)
    report_faults("One pair", log)


async def many_pairs(server: Server) -> None:
    log, before = Log(), await server.round_trip()
    cpu = await play_on(server, CLASS, log, THINKING)
    trip, trip_cpu = map(mean, zip(before, await server.round_trip(), strict=True))
    slow_end = quantiles(log.delays, n=20)[-1]
    compare(f"With {CLASS} browsers, 95th percentile", slow_end, trip, at_most=100)
    compare("Server CPU for a move", cpu / len(log.delays), trip_cpu, at_most=20)
    report_faults(f"{CLASS} browsers", log)


async def during_tournaments(server: Server) -> None:
    admin, data, log = server.site.admin(), tournament(TOURNAMENT_PLAYERS), Log()
    play(admin, tournament(30))  # Waits for the worker to have started.
    playing = asyncio.create_task(play_on(server, CROWD, log, THINKING))
    while not playing.done():
        await asyncio.to_thread(play, admin, data)
    await playing
    what = f"{CROWD} browsers during tournaments"
    figure(f"{what}, moves", len(log.delays), "")
    figure(f"{what}, 95th percentile", 1000 * quantiles(log.delays, n=20)[-1], " ms")
    report_faults(what, log)


async def idle_pages(server: Server) -> None:
    what, log = f"{IDLE_PAGES:,} idle pages", Log()
    async with server.pairs(2, log) as [first]:  # Loads the code and templates that any page needs.
        await first.open_pages()
    empty = server.megabytes()
    async with server.pairs(IDLE_PAGES, log) as pairs:
        await open_pages(pairs)
        browsers = [page.browser for pair in pairs for page in pair.pages]
        await until_opened(browsers)
        cpu, before = server.process.cpu_seconds(), [browser.requests for browser in browsers]
        await asyncio.sleep(IDLE_SECONDS)
        share = (server.process.cpu_seconds() - cpu) / IDLE_SECONDS
        most = max(each.requests - count for each, count in zip(browsers, before, strict=True))
        figure(f"{what}, share of a core", 100 * share, "%", at_most=5)
        figure(
            f"{what}, memory over {empty:.0f} MB", server.megabytes() - empty, " MB", at_most=100
        )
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
    """Fills the log, and returns the server's CPU time. The pages' opening is in neither."""
    async with server.pairs(browsers, log, moves=4) as pairs:
        await open_pages(pairs)
        warm_up = thinking[1] + 1
        until = time.monotonic() + warm_up + SECONDS
        playing = asyncio.gather(*(pair.play(thinking, until) for pair in pairs))
        await asyncio.sleep(warm_up)
        log.delays.clear()
        before = server.process.cpu_seconds()
        await playing
        return server.process.cpu_seconds() - before


def compare(what: str, seconds: float, round_trip: float, at_most: float) -> None:
    what = f"{what}, {1000 * seconds:.1f} ms against a round trip's {1000 * round_trip:.2f} ms"
    figure(what, seconds / round_trip, "×", at_most=at_most)


def report_faults(what: str, log: Log) -> None:
    first = f", such as {log.errors[0]}" if log.errors else ""
    figure(f"{what}, errors{first}", len(log.errors), "", at_most=0)
    figure(f"{what}, games that lost a move", log.lost_moves, "", at_most=0)
