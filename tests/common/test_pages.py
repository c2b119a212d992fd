import pytest
from pytest_django.asserts import assertContains, assertNotContains

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


@pytest.fixture
def game(client):
    return client.post("/bulls-and-cows/").url


def test_htmx_gets_a_partial_that_no_cache_takes_for_the_page(client, game):
    response = client.get(game, headers=HTMX)
    assertNotContains(response, "<html")
    assert "HX-Request" in response["Vary"]
    assert "HX-Request" in client.get(game)["Vary"]


def test_a_history_restore_gets_the_whole_page(client, game):
    assertContains(client.get(game, headers=HTMX | {"HX-History-Restore-Request": "true"}), "<html")


def test_an_expired_sign_in_takes_the_whole_page_there_and_back(client):
    headers = HTMX | {"HX-Current-URL": "http://testserver/tournaments/new/?page=2"}
    response = client.post("/tournaments/new/", headers=headers)
    assert response["HX-Redirect"] == "/accounts/login/?next=/tournaments/new/%3Fpage%3D2"
    assert response.content == b""


def test_pages_may_load_only_from_the_site(client):
    assert "default-src 'self'" in client.get("/")["Content-Security-Policy"]


def test_reopening_the_address_of_a_refused_form_leads_to_its_page(client, game):
    assert client.get(f"{game}guess/", headers={"Accept": "text/html,*/*"}).url == game
    assert client.get(f"{game}guess/").status_code == 405
