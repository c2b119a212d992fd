from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from tests.tic_tac_toe.playing import HTMX, play, record, start, start_with_friend, take_turns

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(client, stranger):
    return start_with_friend(client, stranger)


def poll(client, game, version):
    return client.get(game, {"version": version}, headers=HTMX)


def test_the_host_gets_a_link_and_a_qr_code_and_waits(client):
    game = start(client, "friend")
    assertContains(client.get(game), f'value="http://testserver{game}"')
    assertContains(client.get(game), "QR code")
    assertContains(play(client, game, "5"), "when every seat is taken")


@pytest.mark.parametrize(("mark", "free"), ["XO", "OX"])
def test_only_a_post_takes_the_seat(client, stranger, mark, free):
    game = start(client, "friend", mark=mark)
    assertContains(Client().get(game), "<bdi>Ann</bdi> invites you to play Tic-Tac-Toe")
    assert Client().get(f"{game}join/", {"name": "Preview"}).status_code == 405
    stranger.post(f"{game}join/", {"name": "Bob"})
    assert record(client, game)["players"] == {mark: "Ann", free: "Bob"}


def test_neither_the_host_nor_a_blank_name_takes_the_seat(client, stranger):
    game = start(client, "friend")
    client.post(f"{game}join/", {"name": "Ann"})
    assertContains(stranger.post(f"{game}join/", {"name": " "}), "cannot be blank")
    assert record(client, game)["players"]["O"] is None


def test_joining_twice_is_harmless_and_a_latecomer_watches(stranger, game):
    assert stranger.post(f"{game}join/", {"name": "Bob"}).url == game
    latecomer = Client()
    assertContains(latecomer.post(f"{game}join/", {"name": "Cy"}), "you are watching")
    assert latecomer.post(f"{game}move/", {"cell": 5}).status_code == 403


def test_nobody_plays_the_other_sides_move(client, stranger, game):
    assertContains(play(stranger, game, "1"), "not your turn")
    assertContains(play(client, game, "51"), "not your turn")
    assert record(client, game)["moves"] == [5]


def test_each_browser_is_told_the_result_its_own_way(client, stranger, game):
    take_turns(client, stranger, game, "14253")
    assertContains(client.get(game), "You win!")
    assertContains(stranger.get(game), "Ann wins!")


def test_a_player_resigns_even_out_of_turn(client, stranger, game):
    assertContains(stranger.post(f"{game}resign/", follow=True), "You resigned. Ann wins!")
    assertContains(client.get(game), "Bob resigned. You win!")


def test_a_poll_with_nothing_new_reads_one_game(client, game, django_assert_num_queries):
    with django_assert_num_queries(2):  # The visitor and the game.
        response = poll(client, game, 1)
    assert (response.status_code, response.content, response["HX-Reswap"]) == (200, b"", "none")


def test_a_poll_brings_the_new_board_as_a_partial(client, stranger, game):
    play(client, game, "5")
    response = poll(stranger, game, 1)
    assertContains(response, "Cell 5: X")
    assertNotContains(response, "<html")
    assert "HX-Request" in response["Vary"]


def test_the_other_side_of_a_move_reads_one_game_even_in_a_rematch(
    client, stranger, game, django_assert_num_queries
):
    stranger.post(f"{game}resign/")
    rematch = client.post(f"{game}rematch/").url
    play(stranger, rematch, "5")
    with django_assert_num_queries(2):  # The visitor and the game.
        assertContains(poll(client, rematch, 0), "Cell 5: X")


def test_a_history_restore_gets_the_whole_page(client, game):
    headers = HTMX | {"HX-History-Restore-Request": "true"}
    assertContains(client.get(game, {"version": 1}, headers=headers), "<html")


def test_polls_follow_a_rematch(client, stranger, game):
    stranger.post(f"{game}resign/")
    rematch = client.post(f"{game}rematch/").url
    to_player, to_watcher = poll(stranger, game, 2), poll(Client(), game, 2)
    assert to_player["HX-Replace-Url"] == to_watcher["HX-Replace-Url"] == rematch
    assertContains(to_player, "Your turn (X)")
    assertContains(to_player, "Ann won the last game by resignation.")


def test_a_quick_rematch_says_who_won(client, stranger, game):
    take_turns(client, stranger, game, "14253")
    rematch = client.post(f"{game}rematch/").url
    take_turns(stranger, client, rematch, "51")
    assertContains(client.get(rematch), "You won the last game.")
    assertContains(stranger.get(rematch), "Ann won the last game.")
    assertContains(stranger.get(rematch), f'href="{game}review/"')


def test_the_shared_link_leads_to_the_current_game(client, game, django_assert_num_queries):
    play(client, game, "5")
    current = game
    for _ in range(3):
        client.post(f"{current}resign/")
        current = client.post(f"{current}rematch/").url
        with django_assert_num_queries(2):
            assert Client().get(game).url == current
    assert record(client, game)["moves"] == [5]
    assertContains(client.get(f"{game}review/"), "Move 1 of 1")
    assertContains(Client().post(f"{game}join/", {"name": "Cy"}), f"{current}move/")


def test_an_invitation_can_be_withdrawn(client, stranger):
    game = start(client, "friend")
    assertContains(client.get(game), f"{game}withdraw/")
    assertContains(client.post(f"{game}withdraw/", follow=True), "invitation is withdrawn")
    assertNotContains(client.get("/"), game)
    for page in (stranger.get(game), stranger.post(f"{game}join/", {"name": "Bob"}, follow=True)):
        assertContains(page, "invitation was withdrawn", status_code=404)


def test_an_invitation_that_was_taken_up_stays(client, game):
    assertContains(client.post(f"{game}withdraw/", follow=True), "has begun already")
    assert record(client, game)["players"]["O"] == "Bob"


def test_a_friend_needs_a_name_unlike_the_hosts(client, stranger):
    game = start(client, "friend")
    page = stranger.post(f"{game}join/", {"name": "ann\ufe0f"})
    assertContains(page, "Someone here is called “Ann”", count=1)
    assert record(client, game)["players"]["O"] is None


def test_a_class_that_moves_at_once_loses_no_move(running_site):
    def play_a_game(_):
        x, o = running_site.visitor(), running_site.visitor()
        game = x.post("/tic-tac-toe/", opponent="friend", name="Ann", mark="X").path
        o.post(f"{game}join/", name="Bob")
        for player, cell in zip([x, o, x, o, x], "14253", strict=True):
            player.post(f"{game}move/", cell=cell)
        return x.get(f"{game}record.json").json()["moves"]

    with ThreadPoolExecutor(15) as pool:
        assert list(pool.map(play_a_game, range(15))) == [[1, 4, 2, 5, 3]] * 15


def test_of_many_who_join_at_once_one_is_seated(running_site):
    host, *guests = (running_site.visitor() for _ in range(7))
    game = host.post("/tic-tac-toe/", opponent="friend", name="Ann", mark="O").path
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda guest: guest.post(f"{game}join/", name="Bob"), guests))
    assert sorted("Your turn" in page.text for page in pages) == [False] * 5 + [True]


def test_a_friend_who_reads_the_review_hears_of_the_rematch(client, stranger):
    game = client.post("/tic-tac-toe/", {"opponent": "friend", "name": "Ann", "mark": "X"}).url
    stranger.post(f"{game}join/", {"name": "Bob"})
    client.post(f"{game}move/", {"cell": 5})
    stranger.post(f"{game}resign/")
    part = f"{game}review/rematch/"
    assertContains(stranger.get(f"{game}review/"), f'data-live="{part}?version=3"')
    assert poll(stranger, part, 3).content == b""
    rematch = client.post(f"{game}rematch/").url
    for page in (poll(stranger, part, 3), stranger.get(f"{game}review/")):
        assertContains(page, "A rematch has begun")
        assertContains(page, rematch)
