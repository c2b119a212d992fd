from pytest_django.asserts import assertContains, assertNotContains

from games.common.models import Presence
from tests.trains_tables.playing import HTMX, move, pick, start, state, stored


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


def test_the_host_gives_a_bot_only_the_seat_of_someone_who_has_left(client, stranger, friends):
    pick(client, friends)
    assertNotContains(client.get(friends), "Give the seat to a bot")
    assertContains(client.post(f"{friends}give-to-bot/", {"seat": 1}), "once its player has left")
    Presence.objects.all().delete()
    assertContains(client.get(friends), "Give the seat to a bot")
    client.post(f"{friends}give-to-bot/", {"seat": 1})
    assert state(client, friends)["call"] == "play"
    assert stored(friends).position.seat("Bob").destinations
    assert move(stranger, friends, "more cards").status_code == 403
    assertContains(stranger.get(friends), "A bot took your seat while you were away")


def test_a_replaced_player_keeps_the_game_but_is_left_out_of_the_rematch(client, stranger, friends):
    stored(friends).give_to_bot(1)
    client.post(f"{friends}resign/")
    rematch = client.post(f"{friends}rematch/").url
    assert stored(rematch).position.players == ("Planner", "Hold-10", "Ann")
    history = stranger.get("/history/")
    assertContains(history, friends)
    assertNotContains(history, rematch)


def test_only_the_host_fills_a_free_seat_while_the_host_is_there(client, stranger):
    game = start(client, "friend", "friend")
    client.get(game)
    stranger.post(f"{game}join/", {"name": "Bob"})
    assertContains(stranger.post(f"{game}give-to-bot/", {"seat": 2}), "Only the host")
    assertContains(client.post(f"{game}give-to-bot/", {"seat": 7}), "Only the host")
    client.post(f"{game}give-to-bot/", {"seat": 2})
    assert stored(game).position.players == ("Ann", "Bob", "Planner")


def test_a_rematch_keeps_the_players_and_lets_the_next_begin(client, stranger, friends):
    assertContains(client.post(f"{friends}rematch/"), "Finish this game first")
    for browser in (client, stranger):
        browser.post(f"{friends}resign/")
    rematch = client.post(f"{friends}rematch/").url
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
