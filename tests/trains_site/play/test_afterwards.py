"""Par, the review on the page, playing a deal again, and challenges."""

import pytest

from games.trains_site.play import bots
from games.trains_site.play.afterwards import par
from games.trains_site.play.models import Game
from tests import pages
from tests.trains_site.play.playing import HTMX, finish, move_as, start, state, stored


@pytest.fixture(autouse=True)
def time_for_par(monkeypatch):
    monkeypatch.setattr(par, "CPU_SECONDS", 60)


def challenge_of(client, game):
    link = pages.parse(client.get(game)).select_one("#challenge #shared-link")["value"]
    return link.removeprefix("http://testserver")


def test_par_is_what_a_player_scores_who_plays_as_that_bot(client, stranger, game):
    assert state(client, game)["par"] is None
    client.post(f"{game}resign/")
    second = client.post(f"{game}rematch/").url  # From the last seat.
    scores = {"Buy-Now": finish(client, second)}
    for strategy in list(bots.LEVELS)[1:]:
        scores[strategy] = finish(client, client.post(f"{second}again/").url, strategy)
    assert state(client, second)["par"] == scores
    assert len(set(scores.values())) > 1
    assert state(stranger, second)["par"] is None
    assert f"{scores['Buy-Now']} You" in pages.texts(client.get(second), ".ladder li")


def test_a_slow_par_takes_several_requests_and_is_played_once(client, game, monkeypatch):
    monkeypatch.setattr(par, "CPU_SECONDS", 0)
    last_move = client.post(f"{game}resign/", headers=HTMX)
    assert pages.texts(last_move, "#par-wait-0")
    assert pages.texts(client.get(f"{game}afterwards/", headers=HTMX), "#par-wait-1")
    assert [bool(state(client, game)["par"]) for _ in range(3)] == [False, False, True]
    monkeypatch.delattr(par, "_play")
    assert len(pages.texts(client.get(game), ".ladder li")) == 4


def test_each_moment_of_the_review_opens_its_turn(client, stranger, game):
    finish(client, game)
    links = pages.parse(client.get(game)).select("#review a")
    assert 3 <= len(links) <= 6
    assert pages.text(client.get(links[0]["href"]), "#label").startswith(f"{links[0].text} of")
    assert not pages.texts(stranger.get(game), "#afterwards")


def test_the_review_knows_the_moves_of_a_bot_that_held_the_seat_or_beat_the_clock(
    client, stranger, friends
):
    stored(friends).give_to_bot(0)  # It chooses Ann's destinations, and plays her first turn.
    move_as("Planner", stranger, friends)
    client.post(f"{friends}take-back/")
    stored(friends).move_for_late_player()  # Bob's turn.
    move_as("Planner", client, friends)
    finish(client, friends)
    assert "A bot made 2 of your moves." in pages.text(client.get(friends), "#review")
    assert "A bot made 1 of your moves." in pages.text(stranger.get(friends), "#review")


def test_a_double_click_plays_the_deal_again_once(client, stranger, game):
    score = finish(client, game)
    again = client.post(f"{game}again/").url
    assert client.post(f"{game}again/").url == again != game
    assert stranger.post(f"{game}again/").status_code == 403
    assert pages.text(client.get(again), ".aim") == f"To beat: {score}, from last time"
    finish(client, again)
    assert pages.text(client.get(again), "#margin") == f"You matched your earlier {score}."


def test_a_friend_takes_the_challenge_once_and_both_see_the_result(client, stranger, game):
    score = finish(client, game)
    link = challenge_of(client, game)
    invitation = stranger.get(link)
    assert pages.text(invitation, "h1") == f"Ann scored {score}. Can you beat that?"
    assert stored(game).pk not in invitation.text + link
    assert "homemade" not in pages.text(invitation)
    assert Game.objects.count() == 1
    bobs = stranger.post(link, {"name": "Bob"}).url
    assert stored(bobs).config == stored(game).config
    better = finish(stranger, bobs, "Planner")
    assert stranger.post(link).url == bobs
    assert client.post(link).url == game
    assert (
        pages.text(stranger.get(bobs), "#margin") == f"You beat Ann’s {score} by {better - score}!"
    )
    assert pages.texts(client.get(game), "#friends :is(th, td)") == ["Bob", str(better)]

    client.post("/history/forget/")
    assert stranger.get(link).status_code == 404
    assert "Ann" not in pages.text(stranger.get(bobs))


def test_a_friends_seat_goes_to_a_bot_and_a_forgotten_player_challenges_nobody(
    client, stranger, friends
):
    finish(stranger, friends)
    link = challenge_of(stranger, friends)
    assert "Planner plays each seat that a person" in pages.text(client.get(link))
    assert stored(client.post(link).url).names == ["Planner", "Ann", "Hold-10"]
    stranger.post("/history/forget/")
    assert client.get(link).status_code == 404


def test_a_score_that_the_stand_in_made_is_not_the_players(client, stranger):
    game = start(client, "friend")
    stranger.post(f"{game}join/", {"name": "Bob"})
    stranger.post(f"{game}resign/")
    page = client.get(game)
    assert len(pages.texts(page, ".ladder li")) == 4
    assert not pages.texts(page, "#review, #challenge")
