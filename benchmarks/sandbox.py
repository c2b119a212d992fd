"""What the sandbox costs: for a game, for a class, and over a long run."""

import os
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import SimpleQueue
from statistics import median, quantiles
from threading import Event, Thread

from benchmarks.inputs import tournament
from benchmarks.report import figure
from benchmarks.servers import Site, new_site
from benchmarks.site import play
from benchmarks.visitor import Visitor
from games.trains import league, roster, strategies
from games.trains.plugins import sandboxed
from games.trains.plugins.sandbox import Code
from games.trains_site.contests.models import STARTER
from games.trains_site.maps import choices

MAP = choices.find(choices.DEFAULT)
PLANNER = Path(strategies.__file__).with_name("planner.py")
FOUR = [(name, "Mine") for name in "ABCD"]
HTMX = {"HX-Request": "true"}
STUDENTS = 30
SOURCE = STARTER.read_text("utf-8")


def main() -> None:
    sandboxed.prepare()
    cost_of_a_game("the starter bot", STARTER)
    cost_of_a_game("Planner", PLANNER)
    memory()
    a_class()


def seconds_for(deals: int, plugin: Path | Code) -> float:
    """Without the first deal, which starts the processes."""
    plan = league.League(MAP, FOUR, deals + 1, seed=1)
    with roster.player_factory(MAP, "written", {"Mine": plugin}) as new_player:
        list(plan.play(0, new_player))
        start = time.perf_counter()
        for table in plan.tables[1:]:
            list(plan.play(table, new_player))
        return time.perf_counter() - start


def cost_of_a_game(name: str, file: Path) -> None:
    # Its printing would fill the screen.
    source = file.read_text("utf-8").replace("print(", "str.format(")
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, "mine.py")).write_text(source, "utf-8")
        ratio = median(seconds_for(5, Code.of(source)) / seconds_for(5, copy) for _ in range(5))
    figure(f"A game of four, against the same as plug-ins, with {name}", ratio, "×", at_most=5)


def memory() -> None:
    seconds_for(25, Code.of(SOURCE))
    before = megabytes()
    seconds_for(225, Code.of(SOURCE))
    what = f"Memory after 1,000 games, against {before:.0f} MB after 100"
    figure(what, megabytes() / before, "×", at_most=1.1)


def megabytes() -> float:
    """Of this process and the sandbox's."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    pages = sum(
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in ["self", *children]
    )
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


class Editor:
    """A student's open page."""

    def __init__(self, room: str, student: Visitor, opened: ExitStack) -> None:
        self.room = room
        self.student = student
        self._signals: SimpleQueue[str] = SimpleQueue()
        socket = opened.enter_context(student.watch(student.get(room)))
        Thread(target=self._listen, args=[socket], daemon=True).start()

    def _listen(self, socket: Iterable[str]) -> None:
        """Also between tries, since the server closes a socket that does not answer its pings."""
        for word in socket:
            self._signals.put(word)

    def try_it(self, source: str = SOURCE) -> float:
        """As the real page does, it asks for its panel whenever its socket says so."""
        start = time.perf_counter()
        page = self.student.post(f"{self.room}bot/try/", HTMX, source=source)
        while "<progress" in page.text:
            self._signals.get(timeout=60)
            page = self.student.get(f"{self.room}bot/", HTMX)
        return time.perf_counter() - start


def a_class() -> None:
    with new_site() as site:
        site.serve()
        admin = site.admin()
        room = admin.post("/classrooms/new/", game="trains").path.replace("classrooms", "join")
        students = [site.visitor() for _ in range(STUDENTS)]
        for number, student in enumerate(students):
            student.post(room, name=f"Kim {number}")

        with ThreadPoolExecutor(STUDENTS + 1) as threads, ExitStack() as opened:
            pages = [Editor(room, each, opened) for each in students]
            list(threads.map(Editor.try_it, pages[:3]))  # Starts the sandbox's processes.
            alone = median(pages[0].try_it() for _ in range(9))
            hanging = threads.submit(pages[1].try_it, "while True: pass")
            time.sleep(0.5)
            beside_a_loop = pages[0].try_it()
            hanging.result()
            with page_times(site, threads) as during_tries:
                last = max(max(threads.map(Editor.try_it, pages)) for _ in range(3))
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
