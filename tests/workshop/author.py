"""A visitor at one exercise, and a worker that runs in the test."""

from games.workshop import jobs
from games.workshop.exercises import offered
from games.workshop.models import Bot

HTMX = {"HX-Request": "true"}


def waiting(kinds=jobs.KINDS):
    return [(kind, job) for kind in kinds for job in kind.waiting()]


def work(kinds=jobs.KINDS):
    while found := waiting(kinds):
        for kind, job in found:
            kind.run(*job.arguments)


class Author:
    def __init__(self, client, slug="tic-tac-toe"):
        self.client, self.exercise, self.url = client, offered()[slug], f"/workshop/{slug}/"

    @property
    def bot(self):
        return Bot.of(self.client.get("/healthz").wsgi_request.visitor, self.exercise)

    def page(self):
        return self.client.get(self.url)

    def draft(self):
        return self.page().context["form"]["source"].value()

    def press(self, button, source, **fields):
        """Returns the panel that the button answers with. No worker runs."""
        return self.client.post(self.url + button, {"source": source, **fields}, headers=HTMX)

    def result(self):
        return self.client.get(f"{self.url}result.json")

    def save(self, source):
        self.press("", source)
        work()
        return self.result().json()

    def sources(self):
        return list(self.bot.versions.values_list("source", flat=True))
