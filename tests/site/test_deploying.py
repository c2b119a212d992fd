from http.client import HTTPConnection

import pytest
from django.test import Client
from pytest_django.asserts import assertContains


def ask(site, method, path, **headers):
    connection = HTTPConnection("127.0.0.1", int(site.port), timeout=60)
    connection.request(method, path, headers=headers)
    return connection.getresponse()


def test_djangos_deployment_checks_are_clean_with_an_https_address(site):
    site.environment["GAMESITE_PUBLIC_URL"] = "https://games.example.org"
    site.environment["DJANGO_ALLOW_ASYNC_UNSAFE"] = ""  # Only the tests set it.
    assert "no issues" in site.run("check", "--deploy", "--fail-level=WARNING")


def test_behind_an_https_proxy_cookies_are_secure_and_other_hosts_are_refused(site):
    site.environment["GAMESITE_PUBLIC_URL"] = "https://games.example.org"
    site.serve("--no-worker")
    home = ask(site, "GET", "/", Host="games.example.org")
    assert home.status == 200
    assert [("Secure" in cookie) for cookie in home.headers.get_all("Set-Cookie")] == [True, True]
    assert ask(site, "GET", "/", Host="elsewhere.example.org").status == 400


@pytest.mark.django_db
def test_the_error_pages_are_friendly(client, monkeypatch):
    assertContains(client.get("/nowhere/"), "There is nothing here", status_code=404)
    without_token = Client(enforce_csrf_checks=True).post("/bulls-and-cows/")
    assertContains(without_token, "That form had expired", status_code=403)
    assert "choose-language" not in without_token.text
    game = client.post("/bulls-and-cows/").url
    assertContains(Client().get(game), "someone else’s", status_code=403)
    monkeypatch.setattr("games.common.registry.offers", lambda: 1 / 0)
    broken = Client(raise_request_exception=False).get("/")
    assertContains(broken, "wrong on our side", status_code=500)


def test_hsts_is_for_this_host_only(site):
    site.environment["GAMESITE_PUBLIC_URL"] = "https://example.org"
    site.serve("--no-worker")
    home = ask(site, "GET", "/", Host="example.org")
    assert home.headers["Strict-Transport-Security"] == "max-age=31536000"
