"""What the sandbox costs: for a game, for a class, and over a long run."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout
from io import StringIO
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from threading import Event
from types import ModuleType

from benchmarks.editor import Editor
from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.servers import Site, new_site
from benchmarks.site import play
from games.common import processes
from games.trains import league, strategies
from games.trains.plugins import sandboxed
from games.trains.plugins.sandbox import Code
from games.trains.strategy import HousePlayer
from games.trains_site.exercise.exercise import Trains
from games.trains_site.exercise.trials import HOUSE
from games.trains_site.maps import choices
from tests.trains.house_source import PLANNER, SURVEYOR

MAP = choices.find(choices.DEFAULT)
REAL_BOTS = {"Planner": PLANNER, "Surveyor": SURVEYOR}
STUDENTS = 30
SOURCE = Trains().starter


def main() -> None:
    sandboxed.prepare()
    cost_of_a_game("the starter bot", SOURCE, at_most=3)
    for name, source in REAL_BOTS.items():
        cost_of_a_game(name, source, at_most=5)
    memory()
    a_class()


def cost_of_a_game(name: str, source: str, at_most: float) -> None:
    """The bot against three house bots, as a worker plays it, and then all in this process."""
    plugins = {"Mine": Code.of(source)}
    module = ModuleType("mine")
    exec(source, vars(module))
    plan = league.League(MAP, [(each, each) for each in ("Mine", *HOUSE)], deals=50, seed=1)

    def native(strategy: str, seed: str | None) -> HousePlayer:
        kind = strategies.strategy_in(module) if strategy == "Mine" else strategies.load(strategy)
        return HousePlayer(kind, MAP, "written")

    def ratio(games: range) -> float:
        start = cpu_seconds()
        played = league.play_games(plan, plugins, games)
        middle = cpu_seconds()
        with redirect_stdout(StringIO()):
            tables = [plan.game(index, native) for index in games]
        end = cpu_seconds()
        assert tables == [game.table for game in played]
        return (middle - start) / (end - middle)

    _, *ratios = (ratio(range(first, first + 12)) for first in range(0, 96, 12))  # One warms up.
    what = f"CPU for a game with {name} in the sandbox, against all native"
    figure(what, median(ratios), "×", at_most=at_most)


def cpu_seconds() -> float:
    """Of this process and its one child, which plays the games."""
    return time.process_time() + processes.call(time.process_time)


def memory() -> None:
    """A round of 60 bots, each a file of its own, in batches as a worker plays it."""
    sources = cycle(REAL_BOTS.values())
    plugins = {str(number): Code.of(f"{next(sources)}\n# {number}") for number in range(60)}
    plan = league.League(MAP, [(name, name) for name in plugins], deals=4, seed=1)
    child, sizes = processes.call(os.getpid), []
    for first in range(0, plan.games, 6):
        league.play_games(plan, plugins, range(first, first + 6))
        sizes.append(megabytes(child))
    figure("Memory of the process that plays a round of 60", max(sizes), " MB", at_most=400)
    growth = sizes[-1] / sizes[len(sizes) // plan.deals - 1]
    figure(f"Its memory after {plan.games} games, against 60", growth, "×", at_most=1.1)


def megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def try_it(page: Editor, source: str = SOURCE) -> float:
    return page.run(source, "try/")


def a_class() -> None:
    with new_site() as site:
        site.serve()
        admin = site.admin()
        room = admin.post("/classrooms/new/", game="trains").path.replace("classrooms", "join")
        students = [site.visitor() for _ in range(STUDENTS)]
        for number, student in enumerate(students):
            student.post(room, name=f"Kim {number}")

        with ThreadPoolExecutor(STUDENTS + 1) as threads, ExitStack() as opened:
            pages = [Editor(each, room, f"{room}bot/", opened) for each in students]
            list(threads.map(try_it, pages[:3]))  # Starts the sandbox's processes.
            alone = median(try_it(pages[0]) for _ in range(9))
            hanging = threads.submit(try_it, pages[1], "while True: pass")
            time.sleep(0.5)
            beside_a_loop = try_it(pages[0])
            hanging.result()
            with page_times(site, threads) as during_tries:
                last = max(max(threads.map(try_it, pages)) for _ in range(3))
            with page_times(site, threads) as during_tournament:
                play(admin, tournament(10_000))
    what = f"The last of {STUDENTS} tries, against {alone:.2f} s alone"
    figure(what, last / alone, "×", at_most=30)
    figure("A try beside an endless loop, against one alone", beside_a_loop / alone, "×")
    ours, theirs = (quantiles(times, n=20) for times in (during_tries, during_tournament))
    for name, index in [("median", 9), ("95th percentile", 18)]:
        times = f"{1000 * ours[index]:.0f} ms against {1000 * theirs[index]:.0f} in a tournament"
        figure(f"The home page meanwhile, {name}, {times}", ours[index] / theirs[index], "×")


@contextmanager
def page_times(site: Site, threads: ThreadPoolExecutor) -> Iterator[list[float]]:
    """Another visitor opens the home page 20 times a second, while the block lasts."""
    visitor, times, done = site.visitor(), [], Event()

    def browse() -> None:
        while not done.wait(0.05):
            start = time.perf_counter()
            visitor.get("/")
            times.append(time.perf_counter() - start)

    browsing = threads.submit(browse)
    try:
        yield times
    finally:
        done.set()
        browsing.result()
