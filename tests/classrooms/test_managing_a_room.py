import pytest
from django.contrib.auth.models import User
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game, Puzzle
from games.classrooms.models import Claim, Room, Round, Student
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


def test_only_so_many_browsers_may_ask_for_one_place(bulls):
    bulls.join("Ann")
    pages = [
        Client().post(f"{bulls.join_url}place/", {"name": "Ann"}, follow=True) for _ in range(4)
    ]
    assertContains(pages[-1], "3 browsers are asking for this place already")
    assert Claim.objects.count() == 3


def test_the_opponent_of_a_removed_student_wins(noughts):
    noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.do_to("Ann", "remove")
    noughts.do("end")
    assert noughts.results() == ["1,Bob,2,1,0,0"]


def test_a_place_goes_only_to_the_browser_that_the_teacher_picks(room, client, stranger):
    old, _ = room.join("Ann Lee", "Bob")
    room.do("start")
    room.do("lock", switch="on")
    game = room.game_of(old)
    assertContains(client.post(room.join_url, {"name": "ann lee"}), "Ask for my place back")
    for browser in (stranger, client):
        page = browser.post(f"{room.join_url}place/", {"name": "ann lee"}, follow=True)
    claim = Claim.objects.last()
    assertContains(page, str(claim))
    assertContains(room.projector(), "asks for a place back")
    assert move(client, game) == 403

    room.do(f"requests/{claim.pk}/grant")
    assert client.get(next_poll(page.text), headers=HTMX)["HX-Refresh"]
    assert room.game_of(client) == game
    assertContains(old.get(send_move(old, game).url), "moved you to another browser")
    assert [move(browser, game, version=1) for browser in (stranger, client)] == [403, 302]
    assert not Claim.objects.exists()


def test_a_refused_request_changes_nothing(bulls, client):
    [ann] = bulls.join("Ann")
    client.post(f"{bulls.join_url}place/", {"name": "Ann"})
    bulls.do(f"requests/{Claim.objects.get().pk}/refuse")
    assertNotContains(client.get(bulls.join_url), "Show this to your teacher")
    assertContains(ann.get(bulls.join_url), "You’re in!")


@pytest.mark.parametrize("with_account", [False, True])
def test_deleting_leaves_nothing_about_the_students(room, with_account):
    room.join("Ann", "Bob", "Cy")
    for action in ("start", "end", "start"):
        room.do(action)
    if with_account:
        User.objects.all().delete()
    else:
        room.do("delete")
    assert not any(model.objects.exists() for model in (Room, Round, Student, Puzzle, Game, Match))


def test_a_request_appears_on_the_open_list_and_its_refusal_is_explained(bulls, client):
    bulls.join("Ann")
    lists_poll = next_poll(bulls.teacher.get(f"{bulls.url}students/").text)
    assert bulls.teacher.get(lists_poll, headers=HTMX).content == b""
    waiting = client.post(f"{bulls.join_url}place/", {"name": "Ann"}, follow=True)
    assertContains(bulls.teacher.get(lists_poll, headers=HTMX), "Give the place back")

    bulls.do(f"requests/{Claim.objects.get().pk}/refuse")
    client.get(next_poll(waiting.text), headers=HTMX)
    assertContains(client.get(bulls.join_url), "did not give you that place")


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
