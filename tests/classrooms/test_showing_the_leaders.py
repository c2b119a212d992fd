import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms.ranking import leaderboard, ranked


@pytest.mark.parametrize(
    ("points", "shown", "more_tied"),
    [
        ([], [], 0),
        ([0, 0], [], 0),
        ([2], [2], 0),
        ([2, 1, 1], [2], 0),
        ([6, 5, 4, 3, 2, 1], [6, 5, 4], 0),
        (range(100), list(range(99, 89, -1)), 0),
        ([2] * 50 + [0] * 50, [2] * 10, 40),
    ],
)
def test_who_counts_as_a_leader(points, shown, more_tied):
    board = leaderboard(ranked(points, lambda each: (-each,)), bool, everyone=False)
    assert ([each for _, each in board.rows], board.more_tied) == (shown, more_tied)


def test_the_bottom_of_the_class_shows_only_when_the_teacher_asks(bulls):
    ann, bob = bulls.join("Ann", "Bob")
    bulls.do("start", secret="0271")
    bulls.guess(ann, "0271")
    bob.post(f"{bulls.game_of(bob)}give-up/")
    assertNotContains(bulls.projector(), "Gave up")
    bulls.do("end")
    assertContains(bulls.projector(), "Ann")
    assertNotContains(bulls.projector(), "Bob")
    bulls.do("everyone", switch="on")
    assertContains(bulls.projector(), "Bob", count=2)


def test_hidden_names_show_on_no_page_for_the_projector(room):
    annika, bobby = room.join("Annika", "Bobby")
    room.do("hide-names", switch="on")
    room.do("everyone", switch="on")
    pages = [room.projector()]
    room.do("start", secret="0271")
    board = room.board_url(annika)
    if "bulls" in room.game_of(annika):
        room.guess(annika, "0271")
    pages += [room.projector(), room.teacher.get(board)]
    room.do("end")
    pages += [room.projector(), room.teacher.get(board)]
    if "bulls" in room.game_of(annika):
        pages += [room.teacher.get(board.replace("boards", "reviews"))]
    for page in pages:
        assertContains(page, "Student 1")
        assertNotContains(page, "Annika")
        assertNotContains(page, "Bobby")
    assertContains(bobby.get(room.join_url), "(Student 2)")
    assert "Annika" in room.results()[0]
