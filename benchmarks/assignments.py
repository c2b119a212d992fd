"""The teacher's table and the search for copies, for a class and for a full room."""

import time
from statistics import median

from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from msgspec import msgpack

from benchmarks.environment import ROOT
from benchmarks.report import figure
from games.classrooms import membership
from games.classrooms.assignments import hosting
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room
from games.common.jobs.models import Status
from games.workshop.exercise import Verdict
from games.workshop.models import Version

SIZES = (30, 300)
VERSIONS = 10
RUNS = 3


def main() -> None:
    call_command("migrate", verbosity=0)
    teacher, browser = User.objects.create_user("grader", is_staff=True), Client()
    browser.force_login(teacher)
    urls = [a_class(teacher, size).get_absolute_url() for size in SIZES]
    for what, path in [("The table", ""), ("Similar programs", "similar/")]:
        rounds = [[cpu_seconds(browser, url + path) for url in urls] for _ in range(RUNS)]
        few, many = map(median, zip(*rounds, strict=True))
        figure(f"{what} of {SIZES[1]} students, against {SIZES[0]}", many / few, "×", at_most=12)
        figure(f"{what} of {SIZES[1]} students, in CPU time", many, " s", at_most=1)


def a_class(teacher: User, size: int) -> Assignment:
    """The site's own modules of 3 to 10 KB stand in for programs. In 300, each is copied."""
    files = [
        path for path in sorted(ROOT.glob("games/**/*.py")) if 3 < path.stat().st_size / 1000 < 10
    ]
    room = Room.open(teacher=teacher, activity_slug="tic-tac-toe")
    assignment = Assignment.add(room, "trains")
    judged = {
        "status": Status.FINISHED,
        "verdict_data": msgpack.encode(Verdict(reached=["finishes"])),
    }
    with room.changing():
        people = [(f"Name {number}", {"ID": str(number)}) for number in range(size)]
        for number, student in enumerate(membership.add_listed(room, people)):
            bot, source = hosting.work_of(assignment, student).bot, files[number % 100].read_text()
            Version.objects.bulk_create(
                Version(bot=bot, number=each + 1, source=source, is_saved=True, **judged)
                for each in range(VERSIONS)
            )
    return assignment


def cpu_seconds(browser: Client, url: str) -> float:
    began = time.process_time()
    assert browser.get(url, headers={"Host": "localhost"}).status_code == 200
    return time.process_time() - began
