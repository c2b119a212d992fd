import re

from pytest_django.asserts import assertContains


def test_the_steps_fill_the_lesson(client):
    page = client.get("/lessons/minimax/")
    minutes = sum(map(int, re.findall(r"<span>(\d+) min</span>", page.text)))
    assertContains(page, f"A {minutes}-minute lesson")
