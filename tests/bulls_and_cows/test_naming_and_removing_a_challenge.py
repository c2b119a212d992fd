import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Puzzle
from tests.bulls_and_cows.steps import play, record

pytestmark = pytest.mark.django_db


def test_a_name_is_shown_as_text_wherever_the_challenge_is(client, stranger, setter):
    fields = {"name": "Ann", "secret": "0271", "title": " <b>Friday\n club "}
    challenge = setter.post("/bulls-and-cows/challenges/", fields).url
    game = client.post(challenge, {"name": "Bob"}).url
    assert str(Puzzle.objects.get()) == "<b>Friday club"
    setters = [setter.get(path) for path in ["/", challenge, f"{challenge}remove/"]]
    for page in [*setters, stranger.get(challenge), client.get(game)]:
        assertContains(page, "&lt;b&gt;Friday club")
        assertNotContains(page, "<b>Friday")


@pytest.mark.parametrize(("typed", "name"), [("New", "New"), ("\u2800 ", "Ann’s secret")])
def test_a_name_can_be_changed_or_taken_off(setter, challenge, typed, name):
    setter.post(f"{challenge}rename/", {"title": "Old"})
    assertContains(setter.get(f"{challenge}rename/"), 'value="Old"')
    assert setter.post(f"{challenge}rename/", {"title": typed}).url == challenge
    assert str(Puzzle.objects.get()) == name


def test_a_long_name_is_refused_and_kept(setter, challenge):
    page = setter.post(f"{challenge}rename/", {"title": "x" * 61})
    assertContains(page, "at most 60 characters")
    assertContains(page, "x" * 61)


def test_removing_asks_first(setter, challenge):
    assertContains(setter.get(f"{challenge}remove/"), "keep their own games")
    assert setter.get(challenge).status_code == 200


def test_removing_ends_the_link_and_leaves_friends_their_games(client, setter, challenge):
    game = client.post(challenge, {"name": "Bob"}).url
    setter.post(f"{challenge}rename/", {"title": "Friday club"})
    assertContains(setter.post(f"{challenge}remove/", follow=True), "is removed")
    assert setter.get(challenge).status_code == client.get(challenge).status_code == 404
    assert setter.get(game).status_code == 403
    assertNotContains(setter.get("/"), challenge)
    play(client, game, "0271")
    assert record(client, game)["won"]
    assert str(Puzzle.objects.get()) == "A secret"
