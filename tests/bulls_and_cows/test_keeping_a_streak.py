from datetime import timedelta
from importlib import import_module
from itertools import permutations
from unittest.mock import patch

import pytest
from django.apps import apps
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.daily import Statistics
from games.bulls_and_cows.models import Puzzle, Tally
from tests.bulls_and_cows.steps import play, shows

pytestmark = pytest.mark.django_db

DAILY = "/bulls-and-cows/daily/"


def finish(visitor, guesses, days_ago=0):
    """Cracks that day's secret in so many guesses, or gives up if there are none."""
    day = timezone.localdate() - timedelta(days=days_ago)
    wrong = map("".join, permutations("3456"))
    game = Puzzle.objects.get_or_create(day=day, secret="0271")[0].game_for(visitor)
    with patch.object(timezone, "now", return_value=timezone.now() - timedelta(days=days_ago)):
        for number in range(1, guesses + 1):
            game.guess("0271" if number == guesses else next(wrong))
        if not guesses:
            game.give_up()
    return game


def statistics(visitor):
    return Statistics(visitor, timezone.localdate())


@pytest.fixture
def me(client):
    return client.get("/healthz").wsgi_request.visitor


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [("", 0, 0), ("WWW", 3, 3), ("WW.", 2, 2), ("WW..", 0, 2), ("WWWxW", 1, 3), ("W.WWx", 0, 2)],
)
def test_a_streak_ends_with_a_missed_day_or_with_giving_up(days, current, longest):
    """The last letter is today: W for a win, x for giving up, and a dot for no game."""
    for days_ago, letter in enumerate(reversed(days)):
        if letter != ".":
            finish("ann", int(letter == "W"), days_ago)
    assert statistics("ann").streak == (current, longest)


def test_the_histogram_has_my_days_and_todays_players():
    for days_ago, guesses in enumerate([5, 5, 2, 0]):
        finish("ann", guesses, days_ago)
    for number, guesses in enumerate([1, 3, 5, 10, 12, 0]):
        finish(f"other{number}", guesses)
    anns = statistics("ann")
    assert [row for row in anns.histogram if row.my_days or row.players] == [
        ("1–3", 1, 2, False),
        ("5", 2, 2, True),
        ("10+", 0, 2, False),
        ("Gave up", 1, 1, False),
    ]
    assert (anns.beaten, anns.other_players) == (3, 6)
    assert statistics("other5").beaten == 0


def test_how_everyone_did_is_shown_only_after_my_game(client, me):
    finish(me, 4, days_ago=1)
    finish("other", 6)
    lobby = client.get(DAILY)
    assertContains(lobby, '<dd id="streak">1</dd>')
    game = client.post(DAILY).url
    for page in [lobby, client.get(game)]:
        assertNotContains(page, "Everyone today")
        assert not shows(page, "0271")
    play(client, game, "0271")
    tomorrow = timezone.localdate() + timedelta(days=1)
    for text in ["Everyone today", "2 days in a row", "1 of 1", f'"{tomorrow}T00:00:00+00:00"']:
        assertContains(client.get(game), text)


def test_an_earlier_days_game_leads_to_todays(client, me):
    page = client.get(finish(me, 4, days_ago=1).get_absolute_url())
    assertContains(page, f'href="{DAILY}">Go to today’s secret')
    assertNotContains(page, "The next secret comes")


def test_only_a_daily_game_is_counted_and_only_once(client, game):
    for path in [game, *[client.post(DAILY).url] * 2]:
        client.post(f"{path}give-up/")
    assert Tally.objects.get().players == 1


def test_more_players_make_no_more_rows_to_read(django_assert_num_queries):
    for number in range(20):
        finish(f"player{number}", 2)
    with django_assert_num_queries(2):
        assert statistics("player0").everyone == {2: 20}
    assert Tally.objects.count() == 1


def test_the_migration_counts_the_games_that_were_finished_before_it():
    for number, guesses in enumerate([2, 2, 0]):
        finish(f"player{number}", guesses)
    Puzzle.objects.get().game_for("still playing")
    Tally.objects.all().delete()
    migration = import_module("games.bulls_and_cows.migrations.0004_count_daily_games")
    migration.count_daily_games(apps, None)
    assert statistics("player0").everyone == {2: 2, 0: 1}
