"""An assignment of Tic-Tac-Toe, whose verdicts the test gives, so that no sandbox starts."""

import csv
from datetime import timedelta

from django.utils import timezone
from msgspec import msgpack

from games.classrooms.assignments.models import Assignment
from games.common.jobs.models import UNDER_WAY, Status
from games.workshop.exercise import Verdict
from games.workshop.models import Version
from tests.classrooms.school import HTMX

GOALS = ["legal", "wins", "blocks", "unbeatable"]


def in_hours(hours):
    return (timezone.now() + timedelta(hours=hours)).isoformat()


def let_pass(hours):
    """Whatever has been saved so far becomes that much older."""
    for version in Version.objects.all():
        version.created -= timedelta(hours=hours)
        version.save()


def judge(goals):
    """Every waiting version reaches so many."""
    verdict = msgpack.encode(Verdict(reached=GOALS[:goals]))
    waiting = Version.objects.filter(status__in=UNDER_WAY)
    waiting.update(status=Status.FINISHED, verdict_data=verdict)


class Homework:
    def __init__(self, room, **fields):
        self.room, self.teacher = room, room.teacher
        self.url = room.do("assignments", **{"exercise": "tic-tac-toe"} | fields).url
        self.editor = self.url.replace("/classrooms/", "/join/")

    @property
    def stored(self):
        return Assignment.objects.get(room__code=self.room.code, number=self.url.split("/")[-2])

    def do(self, action, **fields):
        return self.teacher.post(f"{self.url}{action}/", fields)

    def edit(self, weights=(1, 1, 1, 1), **fields):
        named = {f"weight-{goal}": weight for goal, weight in zip(GOALS, weights, strict=True)}
        return self.do("edit", **named, **fields)

    def save(self, browser, source, goals=None):
        """Returns the panel that answers."""
        panel = browser.post(self.editor, {"source": source}, headers=HTMX)
        if goals is not None:
            judge(goals)
        return panel

    def rows(self):
        response = self.teacher.get(f"{self.url}grades.csv")
        assert response.status_code == 200
        return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))

    def grades(self):
        return [row["Grade"] for row in self.rows()]
