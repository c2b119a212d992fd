import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.tic_tac_toe.playing import play, record, start, start_with_friend, take_turns

pytestmark = pytest.mark.django_db


def test_values_are_shown_until_they_are_hidden(client):
    game = start(client, "here")
    assertNotContains(play(client, game, "1"), "Cell 5: free, tie")
    assertContains(client.post(f"{game}values/", follow=True), "Cell 5: free, tie")
    assertContains(play(client, game, "2"), "Cell 5: free, win in 3")
    assertNotContains(client.post(f"{game}values/", follow=True), "win in 3")


@pytest.mark.parametrize(
    ("opponent", "cells", "left"),
    [("here", "14", [1]), ("here", "14253", [1, 4, 2, 5]), ("computer", "124", [1, 5, 2, 3])],
)
def test_undo_takes_back_a_persons_last_move(client, opponent, cells, left):
    game = start(client, opponent)
    play(client, game, cells)
    client.post(f"{game}undo/")
    assert (record(client, game)["moves"], record(client, game)["outcome"]) == (left, None)


def test_undo_leaves_the_computers_opening(client):
    game = start(client, "computer", mark="O")
    assertContains(client.post(f"{game}undo/"), "no move that you may take back")


def test_a_move_from_before_an_undo_is_stale(client):
    game = start(client, "here")
    play(client, game, "5")
    client.post(f"{game}undo/")
    assertContains(client.post(f"{game}move/", {"cell": 1, "version": 0}), "had moved on")


@pytest.mark.parametrize(("cells", "ending"), [("14", "resign"), ("14253", "rematch")])
def test_a_settled_game_cannot_be_undone(client, cells, ending):
    game = start(client, "here")
    play(client, game, cells)
    client.post(f"{game}{ending}/")
    assertContains(client.post(f"{game}undo/"), "no move that you may take back")


def test_a_live_game_with_a_friend_has_no_hints(client, stranger):
    game = start_with_friend(client, stranger)
    assertNotContains(play(client, game, "5"), "Show values")
    assertContains(client.post(f"{game}values/"), "no hints")
    assertContains(client.post(f"{game}undo/"), "no move that you may take back")
    assert client.get(f"{game}review/").url == game


@pytest.mark.parametrize("query", [{}, {"move": "0"}, {"move": "x"}])
def test_the_review_opens_at_the_move_that_lost(client, stranger, query):
    game = start_with_friend(client, stranger)
    take_turns(client, stranger, game, "12539")
    page = stranger.get(f"{game}review/", query)
    assertContains(page, "Move 2 lost the game")
    assertContains(page, "Best was cell 5.")


def test_a_tie_is_reviewed_from_its_first_move(client):
    game = start(client, "here")
    play(client, game, "513746829")
    assertContains(client.get(f"{game}review/"), "Move 1 of 9")
    assertContains(client.get(f"{game}review/", {"move": 9}), "Cell 9: X")


def test_a_game_without_moves_has_no_review(client):
    game = start(client, "here")
    client.post(f"{game}resign/")
    assert client.get(f"{game}review/").url == game


@pytest.mark.parametrize(
    ("cells", "summary"),
    [
        ("51", "No move lost the game: Ann resigned while it was level."),
        ("52", "No move lost the game: Ann resigned while ahead."),
        ("521", "Move 2 decided it."),
    ],
)
def test_the_review_of_a_resigned_game_says_whether_a_move_lost_it(client, cells, summary):
    game = start(client, "here")
    play(client, game, cells)
    client.post(f"{game}resign/")
    assertContains(client.get(f"{game}review/"), summary)
