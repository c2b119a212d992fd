import pytest
from django.contrib.auth.models import User
from django.utils.crypto import salted_hmac
from pytest_django.asserts import assertContains, assertNotContains

from gamesite.accounts import first_admin

pytestmark = pytest.mark.django_db

NEW_ACCOUNT = {"username": "ada", "password1": "analytical!", "password2": "analytical!"}


def sign_in(client, username="admin", password="password"):
    return client.post("/accounts/login/", {"username": username, "password": password})


def printed_link():
    first_admin.prepare()
    return first_admin.notice("").split()[-1]


def test_the_link_makes_the_first_admin_and_is_then_dead_for_good(client, stranger):
    link = printed_link()
    assert printed_link() == link
    client.post(link, NEW_ACCOUNT)
    assert client.get("/tournaments/new/").status_code == 200
    assert stranger.post(link, NEW_ACCOUNT | {"username": "eve"}).status_code == 404
    User.objects.all().delete()
    assert stranger.get(link).status_code == 404
    assert printed_link() != link


def test_a_wrong_link_makes_no_admin_and_nor_does_the_first_releases(client):
    printed_link()
    released = salted_hmac("gamesite", "first admin", algorithm="sha256").hexdigest()[:32]
    for token in ["guess", released]:
        assert client.post(f"/accounts/first-admin/{token}/", NEW_ACCOUNT).status_code == 404
    assert not User.objects.exists()


def test_the_sign_in_page_helps_whoever_runs_the_site(client):
    assertContains(client.get("/accounts/login/"), "create the first admin")
    User.objects.create_superuser("admin")
    assertContains(client.get("/accounts/login/"), "gamesite changepassword")


@pytest.mark.parametrize(
    ("path", "way_on"),
    [("/tournaments/new/", "See the sample tournament"), ("/classrooms/", "enter the room’s code")],
)
def test_a_visitor_is_told_what_they_can_do(client, admin_user, path, way_on):
    page = client.get(path, follow=True)
    assertContains(page, way_on)
    assertContains(page, "Ask this site’s admin")
    assertNotContains(page, "<code>")


def test_guessing_locks_that_name_but_not_the_whole_address(client, admin_user):
    User.objects.create_user("teacher", password="password")
    for _ in range(10):
        sign_in(client, password="wrong")
    assertContains(sign_in(client), "Too many attempts", status_code=429)
    assert sign_in(client, "teacher").status_code == 302


def test_changing_a_password(admin_client, client):
    passwords = {
        "old_password": "password",
        "new_password1": "difference",
        "new_password2": "difference",
    }
    assertContains(admin_client.post("/accounts/password/", passwords, follow=True), "is changed")
    assert sign_in(client, password="difference").status_code == 302
