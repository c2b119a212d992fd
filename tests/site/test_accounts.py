import re

import pytest
from django.contrib.auth.models import User
from pytest_django.asserts import assertContains, assertRedirects

from gamesite.accounts import first_admin_token

pytestmark = pytest.mark.django_db

NEW_ACCOUNT = {"username": "ada", "password1": "analytical!", "password2": "analytical!"}


def sign_in(client, username="admin", password="password"):
    return client.post("/accounts/login/", {"username": username, "password": password})


def test_the_link_makes_the_first_admin_and_then_stops_working(client, stranger):
    link = f"/accounts/first-admin/{first_admin_token()}/"
    client.post(link, NEW_ACCOUNT)
    assert client.get("/tournaments/new/").status_code == 200
    assert stranger.post(link, NEW_ACCOUNT | {"username": "eve"}).status_code == 404


def test_a_wrong_link_makes_no_admin(client):
    assert client.post("/accounts/first-admin/guess/", NEW_ACCOUNT).status_code == 404
    assert not User.objects.exists()


def test_the_sign_in_page_explains_the_link_and_changepassword(client):
    page = client.get("/accounts/login/")
    assertContains(page, "create the first admin")
    assertContains(page, "gamesite changepassword")


def test_djangos_admin_uses_the_same_sign_in_page(client):
    assertRedirects(client.get("/admin/", follow=True), "/accounts/login/?next=/admin/")


def test_guessing_locks_that_name_but_not_the_whole_address(client, admin_user):
    User.objects.create_user("teacher", password="password")
    for _ in range(10):
        sign_in(client, password="wrong")
    assertContains(sign_in(client), "Too many attempts", status_code=429)
    assert sign_in(client, "teacher").status_code == 302


def test_an_admin_adds_an_admin_who_can_add_more(admin_client, client):
    admin_client.post("/admin/auth/user/add/", NEW_ACCOUNT | {"is_staff": "on"})
    sign_in(client, "ada", "analytical!")
    assert client.get("/admin/auth/user/add/").status_code == 200


def test_one_tick_makes_a_teacher(admin_client, client):
    page = admin_client.get("/admin/auth/user/add/").text
    teachers = re.search(r'type="checkbox" name="groups" value="(\d+)"', page)[1]
    admin_client.post("/admin/auth/user/add/", NEW_ACCOUNT | {"groups": teachers})
    sign_in(client, "ada", "analytical!")
    assert client.get("/classrooms/").status_code == 200
    assert client.get("/tournaments/new/").status_code == 403


def test_changing_a_password(admin_client, client):
    passwords = {
        "old_password": "password",
        "new_password1": "difference",
        "new_password2": "difference",
    }
    assertContains(admin_client.post("/accounts/password/", passwords, follow=True), "is changed")
    assert sign_in(client, password="difference").status_code == 302
