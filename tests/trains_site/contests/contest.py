"""A contest's room, and a worker that runs in the test."""

from games.trains_site.contests import jobs
from games.trains_site.exercise.exercise import Trains
from games.trains_site.tournaments import jobs as tournament_jobs
from games.workshop import jobs as workshop_jobs
from games.workshop.models import Version
from tests.classrooms.school import Classroom
from tests.trains import house_source

WORKING = Trains().starter
PLANNER = house_source.PLANNER


def starter_that(statement):
    """The statement is on line 12, the first of `play`."""
    return WORKING.replace("        choices = ", f"        {statement}\n        choices = ")


def waiting():
    """It leaves out the goals after the first, which take seconds, and no contest waits for."""
    passed = set(Version.objects.filter(has_passed=True).values_list("key", flat=True))
    kinds = [*tournament_jobs.KINDS, *workshop_jobs.KINDS, *jobs.KINDS]
    return [(kind, job) for kind in kinds for job in kind.waiting() if job.id not in passed]


def work():
    while found := waiting():
        for kind, job in found:
            kind.run(*job.arguments)


class Contest(Classroom):
    def __init__(self, teacher):
        super().__init__(teacher, "trains")
        self.editor_url = f"{self.join_url}assignments/1/"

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
