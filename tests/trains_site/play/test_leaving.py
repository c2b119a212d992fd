from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from tests import pages
from tests.buttons import address, labels, press
from tests.live import seconds_to_refresh
from tests.presence import fall_silent
from tests.trains_site.play.playing import HTMX, move, pick, start, state, stored

GIVE, TAKE_BACK = "Give the seat to a bot", "Take your seat back"


@pytest.fixture
def cy():
    return Client()


@pytest.fixture
def waiting(client, stranger):
    """Ann and Bob, and one free seat."""
    game = start(client, "friend", "friend")
    stranger.post(f"{game}join/", {"name": "Bob"})
    return game


@pytest.fixture
def three(waiting, cy):
    """Ann, Bob and Cy."""
    cy.post(f"{waiting}join/", {"name": "Cy"})
    return waiting


def players(client, game):
    return pages.texts(client.get(game), ".who > b")


def replace_bob(client, game):
    fall_silent(60)
    press(client, game, GIVE)


def test_the_others_play_on_when_a_player_resigns_out_of_turn(client, stranger, friends):
    pick(client, friends)
    pick(stranger, friends)
    stranger.post(f"{friends}resign/")
    assert state(stranger, friends)["state"] is None
    assertContains(move(stranger, friends, "more cards"), "You have resigned")
    move(client, friends, "more cards")
    assert state(client, friends)["call"] == "play"


def test_the_bots_finish_a_game_that_the_last_person_has_left(client, game):
    client.post(f"{game}resign/")
    assert set(state(client, game)["scores"]) == {"Buy-Now", "Planner"}
    assertContains(client.get(f"{game}replay/?step=1"), "Ann resigns.")


def test_a_game_is_no_longer_open_for_someone_who_resigned(client, stranger, friends):
    press(stranger, friends, "Resign")
    assert "You resigned" in pages.text(stranger.get("/history/"))
    assert "You resigned, so you are watching." in pages.text(stranger.get(friends))
    assert friends not in stranger.get("/").text
    assert friends in client.get("/").text
    assert "Under way" in pages.text(client.get("/history/"))


def test_nobody_is_credited_with_the_win_of_the_bot_in_their_seat(client, stranger):
    game = start(client, "friend")
    stranger.post(f"{game}join/", {"name": "Bob"})
    replace_bob(client, game)
    assert "A bot is playing for you" in pages.text(stranger.get("/history/"))
    press(client, game, "Resign")
    assert "Ann resigned. The bot in your seat wins" in pages.text(stranger.get("/history/"))
    assert "You resigned. The bot in Bob’s seat wins" in pages.text(client.get("/history/"))
    assert pages.text(stranger.get(game), "h1") == "The bot in your seat wins"
    assert pages.texts(stranger.get(game), ".log li")[0] == "The bot in Bob’s seat wins."
    assert not pages.texts(stranger.get(game), ".celebration")
    assert pages.text(Client().get(game), "h1") == "The bot in Bob’s seat wins"
    assert "Bob wins" not in client.get(game).text
    assert pages.texts(client.get(game), ".scores .who") == [
        "Bob played by a bot ★ Wins",
        "Ann you",
    ]
    assert pages.texts(client.get(game), ".scores li")[1] == "Ann you Resigned"
    for page in (Client().get(game), Client().get(f"{game}replay/")):
        assert "Ann resigned. A bot finished the game for Bob." in pages.text(page)
    last = client.get(f"{game}replay/").context["last"]
    ending = client.get(f"{game}replay/?step={last}")
    assert pages.text(ending, "#sentence") == "The bot in Bob’s seat wins."


def test_a_bot_gets_the_seat_only_of_someone_who_has_left(client, stranger, friends):
    pick(client, friends)
    fall_silent(30)
    assert GIVE not in labels(client.get(friends))
    assertContains(client.post(f"{friends}give-to-bot/", {"seat": 1}), "has left")
    replace_bob(client, friends)
    assert state(client, friends)["call"] == "play"


def test_whoever_comes_back_gets_the_seat_back(client, stranger, friends):
    pick(client, friends)
    replace_bob(client, friends)
    assertContains(move(stranger, friends, "more cards"), "A bot is playing for you")
    press(stranger, friends, TAKE_BACK)
    move(client, friends, "more cards")
    seen = state(stranger, friends)
    assert seen["call"] == "play"
    assert seen["state"]["this"]["destination1"]


def test_only_its_owner_takes_a_seat_back(client, friends, cy):
    replace_bob(client, friends)
    assert TAKE_BACK not in labels(cy.get(friends))
    assert cy.post(f"{friends}take-back/").status_code == 403
    assertContains(cy.post(f"{friends}join/", {"name": "Bob"}), "you are watching")


def test_a_host_who_is_sending_the_link_keeps_the_seat(client, stranger, waiting):
    fall_silent(30)
    assert GIVE not in labels(stranger.get(waiting))
    for seat in (0, 2, 7):
        stranger.post(f"{waiting}give-to-bot/", {"seat": seat})
    assert players(client, waiting) == ["Ann", "Bob", "Free seat"]
    press(client, waiting, GIVE)
    assert players(client, waiting) == ["Ann", "Bob", "Planner"]


def test_a_host_who_was_replaced_before_the_start_gets_the_seat_back(client, stranger, waiting):
    fall_silent(60)
    for seat in (0, 2):
        stranger.post(f"{waiting}give-to-bot/", {"seat": seat})
    assert state(stranger, waiting)["call"] == "pick"
    press(client, waiting, TAKE_BACK)
    pick(stranger, waiting)
    assert state(client, waiting)["call"] == "play"


def test_a_bot_can_play_for_someone_who_stays_and_never_moves(
    client, stranger, friends, monkeypatch
):
    """It is the host's turn, and both pages stay open."""
    began = timezone.now()
    assert seconds_to_refresh(stranger.get(friends)) == pytest.approx(120, abs=20)
    for seconds in range(20, 140, 20):
        part = pages.parse(stranger.get(friends)).select_one("#game")["data-live"]
        assert GIVE not in labels(stranger.get(friends))
        monkeypatch.setattr(timezone, "now", lambda s=seconds: began + timedelta(seconds=s))
        client.get(friends)
    assert GIVE in stranger.get(part, headers=HTMX).text
    assert GIVE not in labels(client.get(friends))
    press(stranger, friends, GIVE)
    assert state(stranger, friends)["call"] == "pick"


def test_a_host_who_resigned_and_watches_holds_nobody_up(client, stranger, three, cy):
    press(client, three, "Resign")
    fall_silent(60)
    assert GIVE not in labels(client.get(three))
    press(cy, three, GIVE)
    assert state(cy, three)["call"] == "pick"


def test_a_friend_can_leave_a_table_that_is_waiting(client, stranger, waiting):
    assert "Leave the table" not in labels(client.get(waiting))
    assert "You have left the table" in pages.text(press(stranger, waiting, "Leave the table"))
    assert players(client, waiting) == ["Ann", "Free seat", "Free seat"]
    assert waiting not in stranger.get("/history/").text


def test_it_is_too_late_to_leave_once_play_has_begun(stranger, three):
    page = stranger.post(f"{three}leave/", follow=True)
    assert address(page) == three
    assert "The game has begun" in pages.text(page)
    assert "Resign" in labels(page)


def test_a_replaced_player_keeps_the_game_but_is_left_out_of_the_rematch(client, stranger, friends):
    replace_bob(client, friends)
    client.post(f"{friends}resign/")
    rematch = client.post(f"{friends}rematch/").url
    assert players(client, rematch) == ["Free seat", "Hold-10", "Ann"]
    history = stranger.get("/history/").text
    assert friends in history
    assert rematch not in history


def test_a_replaced_player_can_ask_for_the_rematch(client, stranger, friends):
    replace_bob(client, friends)
    client.post(f"{friends}resign/")
    rematch = address(press(stranger, friends, "Play again"))
    assert state(stranger, rematch)["call"] == "pick"


def test_a_rematch_keeps_the_players_and_lets_the_next_begin(client, stranger, friends):
    assertContains(client.post(f"{friends}rematch/", follow=True), "Finish this game first")
    for browser in (client, stranger):
        browser.post(f"{friends}resign/")
    rematch = client.post(f"{friends}rematch/").url
    assert GIVE not in labels(client.get(rematch))
    assert stranger.post(f"{friends}rematch/").url == rematch != friends
    assert stored(rematch).position.players == ("Bob", "Hold-10", "Ann")
    assertContains(stranger.get(friends), f'href="{rematch}"')


def test_the_answer_to_the_last_move_names_the_winner(client, stranger):
    friends = start(client, "friend")
    stranger.post(f"{friends}join/", {"name": "Bob"})
    pick(client, friends)
    pick(stranger, friends)
    stranger.post(f"{friends}resign/")
    answer = client.get(friends)
    while 'id="draw"' in answer.text:
        answer = client.post(f"{friends}move/", {"answer": '"more cards"'}, headers=HTMX)
    assertContains(answer, "You win!")
    assertContains(answer, "celebration")
