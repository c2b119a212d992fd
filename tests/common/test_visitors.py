import pytest

pytestmark = pytest.mark.django_db


def test_the_first_page_sets_a_cookie_for_a_year_that_scripts_cannot_read(client):
    cookie = client.get("/").cookies["visitor"]
    assert (cookie["max-age"], cookie["httponly"]) == (365 * 24 * 60 * 60, True)


def test_a_visitor_outlives_signing_in_and_out(client, admin_user):
    game = client.post("/bulls-and-cows/").url
    client.post("/accounts/login/", {"username": "admin", "password": "password"})
    client.post("/accounts/logout/")
    assert client.get(game).status_code == 200


def test_a_visitors_id_is_no_use_without_its_signature(client, stranger):
    game = client.post("/bulls-and-cows/").url
    stranger.cookies["visitor"] = client.cookies["visitor"].value.split(":")[0]
    assert stranger.get(game).status_code == 403
