"""No request destroys a cookie that it could not see or verify."""

from contextlib import contextmanager

import pytest
from django.test import Client, override_settings

from tests.pages import parse, texts

pytestmark = pytest.mark.django_db


@contextmanager
def another_site():
    with override_settings(SECRET_KEY="another site's"):
        yield


def set_a_challenge(client, name):
    return client.post("/bulls-and-cows/challenges/", {"name": name, "secret": "1234"}).url


def remembered_name(client):
    return parse(client.get("/bulls-and-cows/challenges/")).select_one("[name=name]").get("value")


@pytest.mark.parametrize("path", ["/", "/bulls-and-cows/", "/accounts/login/", "/live/", "/no/"])
@pytest.mark.parametrize(
    ("method", "headers"),
    [
        ("post", {}),
        ("post", {"Origin": "null"}),
        ("post", {"Origin": "https://testserver"}),
        ("get", {"Origin": "http://elsewhere.example"}),
        ("get", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}),
        ("get", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}),
    ],
)
def test_a_request_from_another_site_sets_no_cookie(path, method, headers):
    send = getattr(Client(enforce_csrf_checks=True), method)
    assert not send(path, headers=headers).cookies


def test_a_link_from_another_site_makes_a_visitor(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert "visitor" in client.get("/", headers=headers).cookies


def test_two_sites_keep_their_own_games_and_names(client):
    game = client.post("/bulls-and-cows/").url
    set_a_challenge(client, "Ann")
    with another_site():
        assert not remembered_name(client)
        other_game = client.post("/bulls-and-cows/").url
        set_a_challenge(client, "Bob")
    assert (client.get(game).status_code, remembered_name(client)) == (200, "Ann")
    with another_site():
        assert (client.get(other_game).status_code, remembered_name(client)) == (200, "Bob")


def test_being_forgotten_by_one_site_leaves_the_other_its_visitor_and_messages(client):
    game = client.post("/bulls-and-cows/").url
    with another_site():
        client.get("/")
        client.post("/history/forget/")
    assert client.get(game).status_code == 200
    assert not texts(client.get("/"), ".notice")
    with another_site():
        assert "You are forgotten" in texts(client.get("/"), ".notice")[0]


def test_the_second_site_keeps_its_visitor_when_the_first_ones_cookie_goes(client):
    client.get("/")
    with another_site():
        game = client.post("/bulls-and-cows/").url
        del client.cookies["visitor"]
        assert client.get(game).status_code == 200


def test_the_visitor_cookie_alone_is_enough_at_any_port(client, stranger):
    game = client.post("/bulls-and-cows/", headers={"Host": "testserver:8000"}).url
    stranger.cookies["visitor"] = client.cookies["visitor"].value
    assert stranger.get(game, headers={"Host": "testserver:8001"}).status_code == 200
