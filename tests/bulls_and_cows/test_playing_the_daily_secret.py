from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from games.bulls_and_cows.models import Game, Puzzle
from tests.bulls_and_cows.steps import play, record

pytestmark = pytest.mark.django_db

DAILY = "/bulls-and-cows/daily/"


def test_everyone_gets_the_same_secret(client, stranger):
    mine, theirs = client.post(DAILY).url, stranger.post(DAILY).url
    client.post(f"{mine}give-up/")
    assert record(stranger, theirs)["secret"] is None
    play(stranger, theirs, record(client, mine)["secret"])
    assert record(stranger, theirs)["won"]


def test_only_a_post_starts_the_days_one_game(client):
    assert client.get(DAILY).status_code == 200
    assert not Puzzle.objects.exists()
    game = client.post(DAILY).url
    assert client.post(DAILY).url == client.get(DAILY).url == game


def test_the_next_day_has_a_new_game(client):
    yesterdays = client.post(DAILY).url
    Puzzle.objects.update(day=Puzzle.objects.get().day - timedelta(days=1))
    assert client.post(DAILY).url != yesterdays
    assert Puzzle.objects.count() == 2


def test_the_secret_does_not_follow_from_the_date(client):
    secrets = set()
    for _ in range(5):
        client.post(DAILY)
        secrets.add(Puzzle.objects.get().secret)
        Puzzle.objects.all().delete()
    assert len(secrets) > 1


def test_the_result_holds_no_guess_no_answer_and_no_link_to_the_game(client):
    game = client.post(DAILY).url
    Puzzle.objects.update(secret="0271", day=date(2030, 1, 2))
    play(client, game, "1234", "5678")
    assert client.get(game).context["result"] is None
    play(client, game, "0271")
    assert client.get(game).context["result"].splitlines() == [
        "Bulls and Cows · Daily secret of 2 Jan 2030",
        "🐄🐄🐂 Cracked in 3 guesses",
        f"http://testserver{DAILY}",
    ]


def test_nobody_else_sees_a_game(client, stranger):
    stranger.post(DAILY)
    client.post(DAILY)
    theirs = Game.objects.earliest("created").get_absolute_url()
    assert client.get(theirs).status_code == 403


def test_a_class_that_plays_at_once_loses_no_move(running_site):
    def start_and_guess(_):
        student = running_site.visitor()
        game = student.post(DAILY).path
        student.post(f"{game}guess/", guess="0123", version=0)
        return student.get(f"{game}record.json").json()["guesses"]

    with ThreadPoolExecutor(30) as pool:
        first, *others = pool.map(start_and_guess, range(30))
    assert len(first) == 1
    assert others == [first] * 29
