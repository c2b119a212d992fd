import html
import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms.models import Room
from games.tic_tac_toe.models import Game
from tests import pages
from tests.tic_tac_toe.playing import HTMX, play, start, start_with_friend, take_turns

EXPLORER = "/tic-tac-toe/explore/"


def link(page, attribute):
    """Where the link with this attribute leads, if anywhere."""
    tag = re.search(rf"<a [^>]*{re.escape(attribute)}[^>]*>", page.text)[0]
    href = re.search(r'href="([^"]*)"', tag)
    return href and html.unescape(href[1]).removeprefix(EXPLORER)


def shown_values(page):
    return re.findall(r"Worth </span>([^<]+)", page.text)


def test_next_lets_the_values_rise_from_the_leaves(client):
    pages = [client.get(f"{EXPLORER}?moves=123465")]
    for _ in range(7):
        pages.append(client.get(EXPLORER + link(pages[-1], 'id="step-on"')))
    assert link(pages[-1], 'id="step-on"') is None
    assert [len(shown_values(page)) for page in pages] == [0, 5, 6, 7, 8, 9, 10, 11]
    assertContains(pages[0], "The game can go on in 5 ways.")
    assertContains(pages[2], "After X at 7 and O at 9, X can only take cell 8, which is worth 0.")
    assertContains(pages[5], "After X at 7, O takes the lowest of −1 and 0. That is −1, in cell 8.")
    assertContains(pages[7], "That is +1, in cell 9. So with best play X wins.")


def test_the_empty_board_merges_mirror_images_and_counts_what_is_left_out(client):
    page = client.get(f"{EXPLORER}?step=last")
    assertContains(page, "stands for cells 1, 3, 7, 9.")
    assertContains(page, " games</span>", count=12)
    assertContains(page, "every move is worth 0. So with best play it is a tie.")


@pytest.mark.parametrize(("step", "kept"), [("", ""), ("&step=1", ""), ("&step=last",) * 2])
def test_walking_down_and_up_gives_answers_only_to_someone_who_has_one(client, step, kept):
    page = client.get(f"{EXPLORER}?moves=159{step}")
    assert link(page, 'id="node-15937"') == f"?moves=15937{kept}"
    assert link(page, 'id="cell-8"') == f"?moves=1598{kept}"
    assert link(page, 'id="walk-up"') == f"?moves=15{kept}"
    assert link(page, 'id="walk-to-top"') == f"?moves={kept}"


def test_a_finished_game_is_scored_at_once(client):
    page = client.get(f"{EXPLORER}?moves=152397", headers=HTMX)
    assertContains(page, "The game is over, and O wins. So this position is worth −1.")
    assertNotContains(page, 'id="cell-')


@pytest.mark.parametrize("step", ["-1", "99", "x", "²"])
def test_an_unknown_step_is_the_first(client, step):
    assert shown_values(client.get(EXPLORER, {"step": step})) == []


@pytest.mark.parametrize(
    ("moves", "number", "cause"),
    [
        ("155", 3, "Cell 5 is taken."),
        ("10", 2, "“0” is not a cell."),
        ("1²", 2, "“²” is not a cell."),
        ("<b>", 1, "“&lt;” is not a cell."),
        ("142536" + "7" * 5000, 6, "This game is over."),
    ],
    ids=["taken", "zero", "superscript", "markup", "too long"],
)
def test_a_bad_position_is_refused_at_its_first_bad_move(client, moves, number, cause):
    page = client.get(EXPLORER, {"moves": moves})
    assertContains(page, f"Move {number} in this link cannot be played. {cause}", status_code=400)
    assert link(page, 'id="step-last"') in {f"?moves={moves[: number - 1]}&step=last", None}


def test_why_is_beside_each_value(client, db):
    game = start(client, "here")
    assertNotContains(play(client, game, "159"), "Why?")
    page = client.post(f"{game}values/", headers=HTMX)
    assertContains(page, ">Why?</a>", count=6)
    assertContains(page, "Cell 3: free, loss in 2")
    assertContains(client.get(EXPLORER + link(page, "Why? Cell 3")), "with best play X wins")


def test_a_game_with_a_friend_has_no_why_until_its_review(client, stranger, db):
    game = start_with_friend(client, stranger)
    take_turns(client, stranger, game, "1253")
    assertNotContains(client.post(f"{game}values/"), EXPLORER)
    play(client, game, "9")
    page = stranger.get(f"{game}review/")
    assert link(page, 'id="why"') == "?moves=1&played=2&step=last"
    assert link(page, "Why? Cell 2") == "?moves=12&step=last"


def test_a_game_in_class_has_no_why(client, admin_user):
    game = start(client, "computer")
    Game.objects.update(room=Room.open(teacher=admin_user, activity_slug="tic-tac-toe"))
    assertNotContains(client.post(f"{game}values/"), EXPLORER)


def test_the_move_that_a_review_asks_about_is_marked_at_every_step(client, db):
    game = start(client, "here")
    play(client, game, "59")
    client.post(f"{game}resign/")
    page = client.get(pages.parse(client.get(f"{game}review/?move=2")).select_one("#why")["href"])
    for _ in range(2):
        # It is drawn as it was played, and not as its mirror image in cell 1.
        assert pages.text(page, ".was-played .move").startswith("O at 9")
        assert pages.text(page, ".was-played .badge") == "Played"
        page = client.get(EXPLORER + pages.parse(page).select_one("#step-back")["href"])


@pytest.mark.parametrize("played", ["", "5", "x", "10"])
def test_a_move_that_cannot_have_been_played_is_not_marked(client, played):
    assert not pages.texts(client.get(EXPLORER, {"moves": "5", "played": played}), ".was-played")


def test_a_merged_board_shows_the_other_cells_that_it_stands_for(client):
    assert pages.texts(client.get(EXPLORER), "#node-1 .mirror-image") == ["3", "7", "9"]
    assert not pages.texts(client.get(EXPLORER), "#node-5 .mirror-image")
