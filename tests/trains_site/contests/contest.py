"""A contest's room, and a worker that runs in the test."""

from games.trains_site.contests import jobs
from games.trains_site.contests.models import STARTER
from games.trains_site.tournaments import jobs as tournament_jobs
from tests.classrooms.school import Classroom
from tests.trains import house_source

WORKING = STARTER.read_text()
PLANNER = house_source.PLANNER


def starter_that(statement):
    """The statement is on line 13, the first of `play`."""
    return WORKING.replace("        actions = ", f"        {statement}\n        actions = ")


def waiting():
    kinds = [*tournament_jobs.KINDS, *jobs.KINDS]
    return [(kind, job) for kind in kinds for job in kind.waiting()]


def work():
    while found := waiting():
        for kind, job in found:
            kind.run(*job.arguments)


class Contest(Classroom):
    def __init__(self, teacher):
        super().__init__(teacher, "trains")

    def press(self, student, button, source, **fields):
        """Returns the student's page once the worker is done."""
        response = student.post(f"{self.join_url}bot/{button}", {"source": source, **fields})
        work()
        return student.get(response.url) if response.status_code == 302 else response

    def save(self, student, source):
        self.press(student, "", source)
        return student.get(f"{self.join_url}bot.json").json()

    def play_round(self, **fields):
        response = self.do("start", **{"deals": 2} | fields)
        work()
        return response
