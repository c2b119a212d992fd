import time

from games.bulls_and_cows.exercises.kata import Kata
from games.sandbox import building
from games.workshop import jobs, preparing
from games.workshop.models import Version
from tests.pages import text, texts

KATA, URL = Kata(), "/workshop/kata/"


def run(client, source):
    client.post(URL, {"source": source})
    jobs.judge(Version.objects.latest("number").key)
    return client.get(URL)


def test_a_red_run_shows_the_values_and_the_input_that_failed(client):
    page = run(client, f"{KATA.starter}\ndef test_print(): print('<b>')")
    failed, _, printing = texts(page, ".kata-tests li")
    assert "test_one_bull" in failed
    assert "(0, 0)" in failed
    assert "<b>" in printing
    assert [each.replace(" ", "") for each in texts(page, ".kata-case dd")] == [
        "1234", "1567", "(0,0)", "(1,0)+",
    ]  # fmt: skip


def test_the_lights_say_in_words_how_each_run_went(client):
    run(client, KATA.starter)
    run(client, "def answer(")
    page = run(client, KATA.model_answer(KATA.goals[0]))
    lights = texts(page, ".kata-lights .visually-hidden")
    assert [light.split()[-1] for light in lights] == ["red", "red", "green"]


def test_the_page_says_so_while_the_sandbox_is_built(client, monkeypatch):
    pages, report = [], Version.report

    def slow_build(image, progress):
        progress("Building the sandbox.")
        while not any("Building the sandbox." in page for page in pages):
            time.sleep(0.01)

    def report_and_look(version, **fields):
        report(version, **fields)
        pages.append(text(client.get(URL)))

    monkeypatch.setattr(preparing, "HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setattr(building, "is_built", lambda image: False)
    monkeypatch.setattr(building, "component", slow_build)
    monkeypatch.setattr(Version, "report", report_and_look)
    assert "Building" not in text(run(client, KATA.starter))
    assert any("Building the sandbox." in page for page in pages)
