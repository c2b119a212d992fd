import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game, Puzzle
from games.classrooms.models import Room, Round, Student
from games.common.forms import TurnForm
from games.tic_tac_toe.models import Game as Match
from tests.classrooms.school import HTMX, next_poll


def send_move(browser, game, headers=None, **fields):
    action = "guess" if "bulls" in game else "move"
    return browser.post(f"{game}{action}/", {"guess": "1234", "cell": 5, **fields}, headers=headers)


def move(browser, game, **fields):
    return send_move(browser, game, **fields).status_code


def test_a_double_click_starts_one_round(room):
    room.do("start")
    room.do("start")
    assert Round.objects.count() == 1


def test_a_new_name_shows_everywhere(room):
    rude, bob = room.join("Rude", "Bob")
    room.do("start")
    assertContains(room.do_to("Rude", "rename", name="b ob"), "already called “Bob”")
    room.do_to("Rude", "rename", name="Ann Lee")
    for page in (room.projector(), rude.get(room.join_url)):
        assertContains(page, "Ann Lee")
        assertNotContains(page, "Rude")
    assertNotContains(bob.get(room.join_url), "Rude")
    assert "Ann Lee" in room.results()[0]


def test_a_new_name_costs_no_guess(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start")
    bulls.do_to("Ann", "rename", name="ANN")
    assert move(ann, bulls.game_of(ann), version=0) == 302


def test_a_removed_student_is_told_and_named_nowhere(room):
    rude, bob = room.join("Rude", "Bob")
    room.do("start")
    poll = next_poll(rude.get(room.join_url).text)
    room.do_to("Rude", "remove")
    assert rude.get(poll, headers=HTMX)["HX-Refresh"]
    assertContains(rude.get(room.join_url), "Your teacher removed you")
    assertNotContains(room.projector(), "Rude")
    assertNotContains(bob.get(room.join_url), "Rude")


@pytest.mark.parametrize("headers", [None, HTMX])
@pytest.mark.parametrize("is_on_its_way", [False, True])
def test_a_move_that_meets_the_removal_says_so(room, monkeypatch, headers, is_on_its_way):
    rude, _ = room.join("Rude", "Bob")
    room.do("start")
    game, attempt = room.game_of(rude), TurnForm.attempt

    def remove_and_attempt(*arguments):
        room.do_to("Rude", "remove")
        return attempt(*arguments)

    if is_on_its_way:
        monkeypatch.setattr(TurnForm, "attempt", remove_and_attempt)
    else:
        room.do_to("Rude", "remove")
    response = send_move(rude, game, headers)
    assert response["HX-Redirect" if headers else "Location"] == room.join_url
    assertContains(rude.get(room.join_url), "Your teacher removed you")


def test_a_room_holds_only_so_many_rounds(room):
    Room.objects.update(round_number=50)
    assertContains(room.teacher.post(f"{room.url}start/", follow=True), "holds 50 rounds")
    assert not Round.objects.exists()


def test_the_opponent_of_a_removed_student_wins(noughts):
    noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.do_to("Ann", "remove")
    noughts.do("end")
    assert noughts.results() == ["1,Bob,2,1,0,0"]


def test_deleting_leaves_nothing_about_the_students(room):
    room.join("Ann", "Bob", "Cy")
    for action in ("start", "end", "start"):
        room.do(action)
    room.do("delete")
    assert not any(model.objects.exists() for model in (Room, Round, Student, Puzzle, Game, Match))


def test_every_stray_page_leads_a_student_back_to_the_room(room):
    [ann] = room.join("Ann")
    room.do("start")
    for page in ("/", room.game_of(ann)):
        assertContains(ann.get(page), f'href="{room.join_url}">Back to')


def test_the_address_of_a_form_leads_back_to_its_page(room):
    for form, page in [("start/", ""), ("students/1/remove/", "students/")]:
        assert (
            room.teacher.get(room.url + form, headers={"Accept": "text/html"}).url
            == room.url + page
        )
