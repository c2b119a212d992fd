import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from games.common import limits
from games.common.models import RateLimitHit

pytestmark = pytest.mark.django_db

STARTS = [
    "/bulls-and-cows/",
    "/bulls-and-cows/daily/",
    "/bulls-and-cows/challenges/",
    "/bulls-and-cows/reversed/",
    "/tic-tac-toe/",
]


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(limits.NEW_GAMES, "per_visitor", 2)
    monkeypatch.setattr(limits.NEW_GAMES, "per_address", 5)


def start(client, **request):
    return client.post("/bulls-and-cows/", **request).status_code


@pytest.mark.parametrize("path", STARTS)
def test_a_visitor_can_start_only_so_many_games(low_limit, client, stranger, path):
    assert [start(client), start(client)] == [302, 302]
    assertContains(client.post(path), "too many new games", status_code=429)
    assert client.get(path).status_code == 200
    assert start(stranger) == 302


def test_an_address_has_a_ceiling_for_all_of_its_visitors(low_limit):
    assert [start(Client()) for _ in range(6)] == [302] * 5 + [429]
    assert start(Client(), REMOTE_ADDR="127.0.0.2") == 302


def test_old_uses_are_forgiven_and_forgotten(low_limit, client):
    assert [start(client) for _ in range(3)] == [302, 302, 429]
    RateLimitHit.objects.update(at=timezone.now() - limits.WINDOW)
    assert (start(client), RateLimitHit.objects.count()) == (302, 1)


def test_a_class_at_one_address_is_far_from_the_ceiling():
    assert {start(student) for student in [Client() for _ in range(30)] * 3} == {302}
    assert limits.NEW_GAMES.per_address > 30 * 100
