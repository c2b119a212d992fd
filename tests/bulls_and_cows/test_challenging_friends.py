from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game
from tests import pages
from tests.bulls_and_cows.steps import play, record, shows
from tests.live import signals_to

pytestmark = pytest.mark.django_db

NEW = "/bulls-and-cows/challenges/"


@pytest.fixture
def game(client, challenge):
    return client.post(challenge, {"name": "Bob"}).url


def test_each_friend_plays_separately_and_the_setter_sees_how(
    client, stranger, setter, challenge, game
):
    play(stranger, stranger.post(challenge, {"name": "<i>Cy"}).url, "1234", "0271")
    play(client, game, "5678")
    assert record(client, game)["guesses"] == [["5678", "+"]]
    page = setter.get(challenge)
    assertContains(page, "&lt;i&gt;Cy")
    assertContains(page, "<td>Cracked in 2 guesses</td>")
    assertContains(page, "<td>1 guess so far</td>")


def test_opening_the_link_starts_no_game(client, challenge):
    assertContains(client.get(challenge), "<bdi>Ann</bdi> challenges you")
    assert not Game.objects.exists()


def test_giving_up_earns_no_second_game(client, challenge, game):
    client.post(f"{game}give-up/")
    assert client.get(challenge).url == client.post(challenge, {"name": "Other"}).url == game


def test_racing_clicks_start_one_game(running_site):
    challenge = running_site.visitor().post(NEW, name="Ann", secret="0271").path
    friend = running_site.visitor()
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda _: friend.post(challenge, name="Bob"), range(6)))
    assert {(page.status, page.path) for page in pages} == {(200, pages[0].path)}


def test_the_setter_cannot_play(setter, challenge):
    setter.post(challenge, {"name": "Ann"})
    assert not Game.objects.exists()


def test_the_setter_may_look_at_a_game_but_not_touch_it(client, setter, game):
    play(client, game, "1234")
    assertContains(setter.get(game), "<bdi>Bob</bdi>’s game")
    assertNotContains(setter.get(game), 'id="guess"')
    assertContains(setter.get(f"{game}review/"), "Secrets left")
    for action in ["guess", "help", "give-up"]:
        assert setter.post(f"{game}{action}/", {"guess": "5678"}).status_code == 403
    assert record(setter, game)["version"] == 1


def test_a_friends_win_tells_the_others_nothing(client, stranger, setter, challenge, game):
    won = stranger.post(challenge, {"name": "Cy"}).url
    play(stranger, won, "0271")
    assert shows(stranger.get(won), "0271")
    for path in [won, f"{won}review/", f"{won}record.json", f"{game}review/"]:
        assert client.get(path).status_code == 403
    for path in ["/", challenge, game, f"{game}record.json"]:
        assert not shows(client.get(path, follow=True), "0271")
    # The setter holds this page up for friends to scan.
    assert not shows(setter.get(challenge), "0271")


def test_only_a_challenge_has_a_link(client, stranger):
    client.post("/bulls-and-cows/")
    link = f"{NEW}{Game.objects.get().puzzle_id}/"
    assert stranger.post(link, {"name": "Cy"}).status_code == 404


def test_the_setter_can_switch_help_off(client, setter):
    challenge = setter.post(NEW, {"name": "Ann", "secret": "0271"}).url
    game = client.post(challenge, {"name": "Bob"}).url
    assertNotContains(client.get(game), "Ask for help")
    assertContains(client.post(f"{game}help/"), "switched off")
    assert not record(client, game)["helped"]


def test_names_are_remembered(client, setter, game):
    assertContains(setter.get(NEW), 'value="Ann"')
    another = setter.post(NEW, {"name": "Ann", "secret": "1234"}).url
    assertContains(client.get(another), 'value="Bob"')


def test_bad_input_is_refused_and_kept(client, challenge):
    page = client.post(NEW, {"name": "Bob", "secret": "1123"})
    assertContains(page, "repeated digit")
    assertContains(page, 'value="Bob"')
    assertContains(client.post(challenge, {"name": " "}), "cannot be blank")


def test_a_poll_is_empty_until_something_happens(client, setter, challenge, game):
    seen = {"version": setter.get(challenge).context["version"]}
    assert setter.get(challenge, seen, headers={"HX-Request": "true"}).content == b""
    play(client, game, "1234")
    assertContains(setter.get(challenge, seen, headers={"HX-Request": "true"}), "1 guess so far")


def test_two_friends_cannot_play_under_names_that_look_alike(client, stranger, challenge):
    client.post(challenge, {"name": "Sam"})
    assertContains(stranger.post(challenge, {"name": "Sam\ufe0f"}), "“Sam” has played")


def test_a_challenge_has_a_limit_on_players(client, stranger, challenge, monkeypatch):
    monkeypatch.setattr("games.bulls_and_cows.models.puzzles.MAX_CHALLENGERS", 1)
    client.post(challenge, {"name": "Sam"})
    assertContains(stranger.post(challenge, {"name": "Bob"}), "This challenge is full")


def test_the_setter_can_check_the_secret(setter, challenge):
    assertContains(setter.get(challenge, {"show": "secret"}), "0 2 7 1")


def test_a_new_player_and_a_guess_reach_the_setter(client, setter, challenge):
    with signals_to(setter.get(challenge)):
        game = client.post(challenge, {"name": "Bob"}).url
    with signals_to(setter.get(challenge)), signals_to(setter.get(game)):
        play(client, game, "1234")


def test_a_friend_cannot_play_under_the_setters_name(client, challenge):
    page = client.post(challenge, {"name": "ANN"})
    assert "“Ann” set this challenge" in pages.text(page, ".errorlist")
    assert pages.parse(page).select_one("main form")["action"] == challenge
    assert not Game.objects.exists()


def test_with_htmx_a_refused_name_changes_only_the_form(client, challenge):
    form = pages.parse(client.get(challenge)).select_one("main form")
    page = client.post(form["hx-post"], {"name": "Ann"}, headers={"HX-Request": "true"})
    assert "set this challenge" in pages.text(page, form["hx-target"])
    assert not pages.texts(page, "main")
