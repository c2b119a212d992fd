import pytest

from games.bulls_and_cows.rules import answer
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room
from tests.pages import parse, text, texts


@pytest.mark.parametrize("slug", ["kata", "bulls-and-cows", "tic-tac-toe"])
def test_an_exercises_plan_fills_its_lesson_and_is_offered(client, bulls, slug):
    plan = client.get(f"/lessons/{slug}/")
    assert sum(int(each.split()[0]) for each in texts(plan, ".plan-steps h2 span")) == 45
    assert parse(plan).select(f'main a[href="/workshop/{slug}/"]')
    assignment = Assignment.add(Room.objects.get(), slug)
    for url in ["/workshop/", assignment.get_absolute_url()]:
        assert parse(bulls.teacher.get(url)).select(f'a[href="/lessons/{slug}/?back={url}"]')


def test_the_plans_examples_follow_the_rules(client):
    assert [tuple(answer("1234", guess)) for guess in ("1325", "4321")] == [(1, 2), (0, 4)]
    assert "1325 and 4321 get? One bull and two cows" in text(client.get("/lessons/kata/"))
    answers = [tuple(answer(secret, "0123")) for secret in ("0456", "1456", "0156")]
    assert answers == [(1, 0), (0, 1), (2, 0)]
    assert "0456, 1456 and 0156" in text(client.get("/lessons/bulls-and-cows/"))
