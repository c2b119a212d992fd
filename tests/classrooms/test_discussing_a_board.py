import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.bulls_and_cows.steps import shows
from tests.classrooms.school import HTMX, next_poll
from tests.pages import text


def test_a_board_opens_from_the_projector_and_leads_back(room):
    ann, _ = room.join("Ann", "Bob")
    room.do("start")
    url = room.board_url(ann)
    assertContains(room.projector(), url)
    for move in ("", "0", "7", "-1", "x"):
        page = room.teacher.get(url, {"move": move})
        assertContains(page, "Move 0 of 0")
    assertContains(page, f'href="{room.url}">Back to the room')
    room.do("end")
    assertContains(room.teacher.get(url), "Move 0 of 0")
    room.do("start")
    assert room.teacher.get(url).url == room.url


def test_the_digits_and_the_picture_wait_for_the_end_of_the_round(bulls):
    ann, _ = bulls.join("Ann", "Bob")
    bulls.do("start", secret="0271")
    bulls.guess(ann, "3456", "0271")
    url = bulls.board_url(ann)
    for move in range(3):
        page = bulls.teacher.get(url, {"move": move})
        assert not any(shows(page, code) for code in ("0271", "3456"))
        assertNotContains(page, "secrets-picture")

    bulls.do("end")
    page = bulls.teacher.get(url, {"move": 1})
    assert shows(page, "3456")
    assert not shows(page, "0271")
    assertContains(page, "360 of the 5,040 secrets are left")
    assertContains(bulls.projector(), 'class="secrets-picture"', count=3)


def test_a_board_follows_its_game_and_shows_values_only_afterwards(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    url = noughts.board_url(ann)
    poll = next_poll(noughts.teacher.get(url).text)
    assert noughts.teacher.get(poll, headers=HTMX).content == b""
    noughts.play(ann, bob, "14")
    page = noughts.teacher.get(poll, headers=HTMX)
    assertContains(page, "Move 2 of 2")
    assertNotContains(page, "value-win")

    noughts.play(ann, bob, "253")
    page = noughts.teacher.get(url, {"move": 2})
    assertContains(page, "value-win")
    assertContains(page, "<b>That lost the game.</b> Best was cell 5.")


@pytest.mark.parametrize(
    ("ending", "result"), [("resign", "O resigned. X wins."), ("end", "The game was cut short.")]
)
def test_a_game_that_ended_early_shows_its_result(noughts, ending, result):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.play(ann, bob, "51")
    if ending == "resign":
        bob.post(f"{noughts.game_of(bob)}resign/")
    noughts.do("end")
    url = noughts.board_url(ann)
    assert text(noughts.teacher.get(url), ".comment").endswith(result)
    assert text(noughts.teacher.get(url, {"move": 1}), ".comment").endswith("O is to move.")
