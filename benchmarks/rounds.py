"""A class's bots on a real site: every core, fair turns, memory, and a lesson. Needs Linux."""

import csv
import os
import signal
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.editor import HTMX, LIVE_UPDATE
from benchmarks.report import figure
from benchmarks.servers import Process, Site, new_site, wait_for
from benchmarks.visitor import Visitor
from games.trains_site.exercise.exercise import Trains
from tests.trains.house_source import PLANNER, SURVEYOR

CORES = sorted(os.sched_getaffinity(0))
QUICK = Trains().starter
REAL = [PLANNER, SURVEYOR]
SLOW = f"""{REAL[0]}
    def play(self, state):
        sum(i * i for i in range(500_000))
        return super().play(state)
"""


def main() -> None:
    two_cores_against_one(bots=60, deals=1)
    a_try_beside_slow_checks()
    a_round_beside_a_slow_one()
    with new_site() as site:
        worker = start(site)
        room = Room(site, a_class(60, slow=3))
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(lesson, site, worker, room, minutes=3, deals=50)
            memory(site, until=playing.done)
        done = playing.result()
    figure("Standings of 60 bots, in a round of 3 minutes", done.seconds, " s", at_most=185)
    figure("Bots without a score, after a kill -9", done.unscored, "", at_most=0)
    figure(f"The median of another room's {len(done.tries)} tries", median(done.tries), " s")
    figure("The slowest of them", max(done.tries), " s", at_most=5)
    figure("The home page meanwhile, the median", 1000 * median(done.pages), " ms")


def a_class(bots: int, slow: int = 0) -> list[str]:
    return [*islice(cycle(REAL), bots - slow), *[SLOW] * slow]


class Room:
    """A contest, with a student for each source, which has passed its check."""

    def __init__(self, site: Site, sources: Sequence[str]) -> None:
        self._teacher = site.admin()
        self._path = self._teacher.post("/classrooms/new/", game="trains").path
        self._join = self._path.replace("classrooms", "join")
        self._rounds = 0
        self._site = site
        self.students = [self.join(f"Kim {number}") for number in range(len(sources))]
        for number, (student, source) in enumerate(zip(self.students, sources, strict=True)):
            self.save(student, f"{source}# {number}\n")  # No two are the same file.
        for student in self.students:
            self._wait_for_check(student)

    def join(self, name: str) -> Visitor:
        student = self._site.visitor()
        student.post(self._join, name=name)
        return student

    def save(self, student: Visitor, source: str) -> None:
        student.post(f"{self._join}bot/", HTMX, source=source)

    def _wait_for_check(self, student: Visitor) -> None:
        while (page := student.get(f"{self._join}bot.json")).status == 202:
            time.sleep(0.5)
        assert page.json()["accepted"], page.text

    def try_it(self, student: Visitor, source: str = QUICK) -> float:
        """The seconds until its result."""
        begun = time.perf_counter()
        page = student.post(f"{self._join}bot/try/", HTMX, source=source)
        while 'id="doing-try"' in page.text:
            time.sleep(0.05)
            page = student.get(f"{self._join}bot/", LIVE_UPDATE)
        assert 'id="watch"' in page.text, page.text
        return time.perf_counter() - begun

    def start_round(self, **fields: object) -> None:
        self._rounds += 1
        self._teacher.post(f"{self._path}start/", **fields)

    def scores(self) -> list[str]:
        """Of the latest round. Empty until it is over."""
        rows = csv.DictReader(self._teacher.get(f"{self._path}results.csv").text.splitlines())
        column = f"Round {self._rounds} score"
        return [row[column] for row in rows if column in row]

    def play_round(self, **fields: object) -> float:
        """The seconds until its scores."""
        begun = time.perf_counter()
        self.start_round(**fields)
        while not self.scores():
            assert time.perf_counter() < begun + 900, "The round has no scores."
            time.sleep(0.5)
        return time.perf_counter() - begun


def start(site: Site) -> Process:
    """Returns the worker."""
    site.serve("--no-worker")
    return site.start_worker(CORES)


def two_cores_against_one(bots: int, deals: int) -> None:
    with new_site() as site:
        worker = start(site)
        room, seconds = Room(site, a_class(bots)), {1: 0.0, 2: 0.0}
        for cores in (1, 2, 2, 1):
            worker.stop()
            worker = site.start_worker(CORES[:cores])
            room.try_it(room.students[0])  # Until the worker is up.
            seconds[cores] += room.play_round(deals=deals, seed=1)
    figure("A round on two cores, against one", seconds[1] / seconds[2], "× as fast", at_least=1.7)


def a_round_beside_a_slow_one() -> None:
    with new_site() as site:
        start(site)
        room, other = Room(site, [SLOW]), Room(site, REAL)
        batch = room.try_it(room.students[0], SLOW)  # A batch is at least one game.
        room.start_round(deals=50, house_bots="on")
        time.sleep(batch / 2)
        seconds = other.play_round(deals=1)
    what = f"A round of two games beside a slow round, against its batch of {batch:.1f} s"
    figure(what, seconds / batch, "×", at_most=2)


def a_try_beside_slow_checks() -> None:
    with new_site() as site:
        start(site)
        room = Room(site, [])
        ann, *classmates = (room.join(name) for name in ("Ann", "Bob", "Cy", "Di"))
        alone = median(room.try_it(ann) for _ in range(7))
        for student in classmates:
            room.save(student, SLOW)
        time.sleep(1)
        slowest = max(room.try_it(ann) for _ in range(7))
    what = f"The slowest try while three slow bots are checked, against {alone:.2f} s alone"
    figure(what, slowest / alone, "×", at_most=10)


def memory(site: Site, until: Callable[[], bool]) -> None:
    samples = []
    while not until():
        samples.append(sum(_megabytes(each.popen.pid) for each in site.processes))
        time.sleep(1)
    half = len(samples) // 2
    figure("Memory of a round, for each core", max(samples) / len(CORES), " MB", at_most=400)
    growth = max(samples[half:]) / max(samples[:half])
    figure("Its second half, against its first", growth, "×", at_most=1.1)


class Lesson(NamedTuple):
    seconds: float
    unscored: int
    tries: list[float]  # the seconds of each
    pages: list[float]


def lesson(site: Site, worker: Process, room: Room, **limits: int) -> Lesson:
    """A round whose child process is killed, while another room's students try their bots."""
    other, visitor = Room(site, REAL), site.visitor()
    tries, pages = [], []
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(room.play_round, **limits)
        os.kill(wait_for(lambda: busy_child(worker.popen.pid)), signal.SIGKILL)
        for student, source in cycle(zip(other.students, REAL, strict=True)):
            tries.append(other.try_it(student, source))
            begun = time.perf_counter()
            visitor.get("/")
            pages.append(time.perf_counter() - begun)
            if playing.done():
                break
            time.sleep(2)
    return Lesson(playing.result(), room.scores().count(""), tries, pages)


def children_of(pid: int) -> list[int]:
    found: list[int] = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # The thread has ended.
            found += map(int, file.read_text().split())
    return found


def busy_child(pid: int) -> int | None:
    def is_running(child: int) -> bool:
        with suppress(OSError):
            stats = Path(f"/proc/{child}/task").glob("*/stat")
            return any(file.read_text().rpartition(")")[2].split()[0] == "R" for file in stats)
        return False

    return next(filter(is_running, children_of(pid)), None)


def _megabytes(pid: int) -> float:
    """With its children."""
    with suppress(OSError):  # It has ended.
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(_megabytes, children_of(pid)))
    return 0
