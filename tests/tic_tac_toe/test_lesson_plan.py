import re

from pytest_django.asserts import assertContains


def test_the_steps_fill_the_lesson(client):
    page = client.get("/lessons/minimax/")
    minutes = sum(map(int, re.findall(r"<span>(\d+) min</span>", page.text)))
    assertContains(page, f"A {minutes}-minute lesson")


def test_each_position_in_the_plan_has_the_answer_that_the_plan_gives(client):
    links = re.findall(r'href="(/tic-tac-toe/explore/[^"]*)"', client.get("/lessons/minimax/").text)
    answers = {
        "?moves=123465": "highest of −1, 0 and +1. That is +1, in cell 9.",
        "?moves=159": "lowest of 0 and +1. That is 0, in cell 2, 4, 6 or 8.",
        "": "every move is worth 0. So with best play it is a tie.",
    }
    assert {link.removeprefix("/tic-tac-toe/explore/") for link in links} == set(answers)
    for query, answer in answers.items():
        assertContains(client.get(f"/tic-tac-toe/explore/{query or '?'}&step=last"), answer)
