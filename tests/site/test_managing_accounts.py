import sqlite3
from contextlib import closing
from importlib import import_module

import pytest
from axes.models import AccessLog
from django.apps import apps
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.management import call_command
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from games.classrooms.models import Room
from gamesite.accounts.roles import admins, while_still_admin
from tests.databases import sqlite_only
from tests.servers import ROOT, wait_for
from tests.site.test_accounts import NEW_ACCOUNT, sign_in
from tests.site.test_erasing import erases, is_stored


@pytest.fixture
def ada(admin_client, client):
    """A teacher, who is signed in with `client`."""
    admin_client.post("/accounts/new/", NEW_ACCOUNT | {"role": "teacher"})
    sign_in(client, "ada", "analytical!")
    return User.objects.get(username="ada")


def test_an_admin_adds_an_admin_who_can_add_more(admin_client, client):
    admin_client.post("/accounts/new/", NEW_ACCOUNT | {"role": "admin"})
    sign_in(client, "ada", "analytical!")
    assert client.get("/accounts/new/").status_code == 200


def test_a_name_is_given_once(admin_client, ada):
    again = admin_client.post("/accounts/new/", NEW_ACCOUNT | {"role": "admin"})
    renamed = admin_client.post(f"/accounts/{ada.pk}/", {"username": "admin", "role": "admin"})
    for page in [again, renamed]:
        assertContains(page, "already exists")


def test_a_change_of_role_holds_at_once(admin_client, client, ada):
    def statuses_after(**fields):
        admin_client.post(f"/accounts/{ada.pk}/", {"username": "ada", **fields})
        return [client.get(path).status_code for path in ["/classrooms/", "/accounts/"]]

    assert statuses_after(role="admin", is_active="on") == [200, 200]
    assert statuses_after(role="teacher", is_active="on") == [200, 403]
    assert statuses_after(role="teacher") == [302, 302]


def test_a_new_password_signs_the_account_out_but_not_the_admin(admin_client, client, ada):
    passwords = {"new_password1": "difference", "new_password2": "difference"}
    for account in User.objects.all():
        admin_client.post(f"/accounts/{account.pk}/password/", passwords)
    assert admin_client.get("/accounts/").status_code == 200
    assert client.get("/classrooms/").status_code == 302
    assert sign_in(client, "ada", "difference").status_code == 302


def test_admins_cannot_remove_themselves(admin_client, admin_user):
    own = f"/accounts/{admin_user.pk}/"
    assertContains(admin_client.get(own), "Only another admin")
    admin_client.post(own, {"username": "root", "role": "teacher"})
    assert admin_client.post(f"{own}delete/").status_code == 403
    assert admins().get().username == "root"


def test_an_admin_who_was_removed_meanwhile_changes_nothing(rf, admin_user):
    request = rf.post("/")
    request.user = admin_user
    User.objects.update(is_staff=False)
    with pytest.raises(PermissionDenied), while_still_admin(request):
        pass


def test_a_deleted_teachers_rooms_go_to_the_admin_in_a_few_queries(
    admin_client, admin_user, ada, django_assert_max_num_queries
):
    ada.rooms.add(*Room.objects.bulk_create(Room(code=f"{n:06}") for n in range(500)))
    assertContains(admin_client.get(f"/accounts/{ada.pk}/delete/"), "500 rooms become yours")
    with django_assert_max_num_queries(20):
        admin_client.post(f"/accounts/{ada.pk}/delete/")
    assert User.objects.get() == admin_user
    assert Room.objects.count() == 500


def test_many_accounts_come_in_pages_and_can_be_searched(
    admin_client, django_assert_max_num_queries
):
    User.objects.bulk_create(User(username=f"user{n:03}") for n in range(120))
    with django_assert_max_num_queries(6):
        assertContains(admin_client.get("/accounts/"), "Page 1 of 3")
    found = admin_client.get("/accounts/?name=R119")
    assertContains(found, "user119")
    assertNotContains(found, "user118")
    assert admin_client.get("/accounts/?name=%00&page=x").status_code == 200


@sqlite_only
def test_an_account_that_used_djangos_admin_in_the_first_release_can_be_deleted(site):
    site.folder.mkdir()
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        database.executescript((ROOT / "tests/released/1/site.sql").read_text("utf-8"))
        database.executescript("""
            INSERT INTO auth_user VALUES (9, '', NULL, 1, 'old', '', '', 1, 1, '2026-01-01', '');
            INSERT INTO django_admin_log VALUES (1, '1', 'admin', 2, '', NULL, 9, '2026-01-01');
            INSERT INTO django_admin_log SELECT 2, '9', 'msgreen', 1, '', id, 1, '2026-01-01'
                FROM django_content_type WHERE model = 'user';
        """)
    site.serve("--no-worker")
    assert is_stored(site, "msgreen")  # Its name in that log.
    assert "The account old is deleted" in site.admin().post("/accounts/9/delete/").text
    wait_for(lambda: not is_stored(site, "msgreen"), seconds=20)


@pytest.mark.parametrize(("taken", "wanted"), [("msgreen", "MsGreen"), ("émile", "Émile")])
def test_names_differ_in_more_than_capitals(admin_client, ada, taken, wanted):
    User.objects.create_user(taken)
    fields = NEW_ACCOUNT | {"username": wanted, "role": "teacher"}
    for path in ["/accounts/new/", f"/accounts/{ada.pk}/"]:
        assertContains(admin_client.post(path, fields), "already exists")
    assert not User.objects.filter(username=wanted).exists()


def test_an_account_may_change_its_capitals_or_keep_a_name_that_has_a_twin(admin_client, ada):
    def rename(name):
        return admin_client.post(f"/accounts/{ada.pk}/", {"username": name, "role": "teacher"})

    assertRedirects(rename("Ada"), "/accounts/")
    User.objects.create_user("ADA")
    assertRedirects(rename("Ada"), "/accounts/")


def lock_out(client, name):
    for _ in range(10):
        sign_in(client, name, "wrong")


@pytest.mark.parametrize("way", ["page", "command"])
def test_a_new_password_lifts_that_accounts_lock(admin_client, stranger, ada, monkeypatch, way):
    lock_out(stranger, "ada")
    lock_out(stranger, "admin")
    if way == "page":
        passwords = {"new_password1": "difference", "new_password2": "difference"}
        admin_client.post(f"/accounts/{ada.pk}/password/", passwords)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: "difference")
        call_command("changepassword", "ada")
    assert sign_in(stranger).status_code == 429
    assert sign_in(stranger, "ada", "difference").status_code == 302


@sqlite_only
def test_a_deleted_teacher_leaves_no_name_in_the_files(site):
    site.serve("--no-worker")
    admin, teacher = site.admin(), site.visitor()
    admin.post("/accounts/new/", **NEW_ACCOUNT | {"username": "msgreen", "role": "teacher"})
    teacher.post("/accounts/login/", username="msgreen", password="analytical!")
    for name in ["msgreen", "MsGreen"]:
        site.visitor().post("/accounts/login/", username=name, password="wrong")
    admin.post("/accounts/2/", username="mswhite", role="teacher", is_active="on")
    site.visitor().post("/accounts/login/", username="mswhite", password="wrong")
    assert erases(site, "mswhite", lambda: admin.post("/accounts/2/delete/"))
    assert not any(is_stored(site, name) for name in ["msgreen", "MsGreen"])


def test_upgrading_deletes_the_log_of_sign_ins(db):
    AccessLog.objects.create(username="msgreen", ip_address="127.0.0.1")
    import_module("gamesite.migrations.0002_delete_access_log").delete_access_log(apps, None)
    assert not AccessLog.objects.exists()
