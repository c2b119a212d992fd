import re
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import F
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms import urls
from games.classrooms.models import Room
from tests.classrooms.school import HTMX, new_teacher, next_poll
from tests.pages import parse


def test_a_teacher_lands_on_the_rooms_and_manages_nothing_else(client, teacher):
    signed_in = client.post("/accounts/login/", {"username": "teacher", "password": "chalk"})
    assert signed_in.url == "/classrooms/"
    assert client.get("/tournaments/new/").status_code == 403
    assert client.get("/accounts/").status_code == 403


def test_only_teachers_and_admins_open_rooms(client, admin_client):
    fields = {"game": "tic-tac-toe"}
    assert client.post("/classrooms/new/", fields).url.startswith("/accounts/login/")
    client.force_login(User.objects.create_user("nobody"))
    assert client.post("/classrooms/new/", fields).status_code == 403
    assert re.fullmatch(r"/classrooms/\w{6}/", admin_client.post("/classrooms/new/", fields).url)


def test_an_unknown_game_is_refused(teacher):
    assertContains(teacher.post("/classrooms/new/", {"game": "chess"}), "Choose a game")


def test_no_route_of_a_room_is_open_to_a_student_or_another_teacher(bulls, admin_client):
    [student], colleague = bulls.join("Ann"), new_teacher("colleague")
    own = [route.pattern for route in urls.teacher_routes]
    for pattern in [*own, "help/", "reviews/<id:game_id>/"]:
        path = bulls.url + re.sub("<int:.*?>", "1", str(pattern).replace("<id:game_id>", "a" * 20))
        assert {student.get(path).status_code, student.post(path).status_code} <= {302, 405}
        assert {colleague.get(path).status_code, colleague.post(path).status_code} <= {404, 405}
    assert Room.objects.get().version == 1
    assertNotContains(colleague.get("/classrooms/"), bulls.code)
    assertContains(admin_client.get(bulls.url), "Ann")


def test_the_page_says_why_phones_cannot_reach_it(bulls, settings):
    assertContains(bulls.teacher.get(bulls.url, HTTP_HOST="localhost"), "Phones cannot reach")
    settings.PUBLIC_URL = "http://games.example"
    assertContains(bulls.projector(), f"http://games.example{bulls.join_url}")


def test_advice_comes_after_a_minute_with_nobody(bulls):
    page = bulls.projector()
    assertNotContains(page, "firewall")
    Room.objects.update(created=F("created") - timedelta(seconds=61))
    assertContains(bulls.teacher.get(next_poll(page.text), headers=HTMX), "firewall")
    bulls.do("start")
    assertContains(bulls.projector(), "firewall")
    bulls.join("Ann")
    assertNotContains(bulls.projector(), "firewall")


def test_a_form_that_is_sent_twice_opens_one_room(teacher):
    def new_form():
        hidden = re.findall(r'name="(form_key)" value="(.*?)"', teacher.get("/classrooms/").text)
        return {"game": "tic-tac-toe", **dict(hidden)}

    form, script = new_form(), {"game": "tic-tac-toe"}
    sent = [form, form, new_form(), script, script]
    first, second, *others = (teacher.post("/classrooms/new/", fields).url for fields in sent)
    assert first == second
    assert len({first, *others}) == 4


def test_many_rooms_come_in_pages(admin_client, admin_user):
    for _ in range(26):
        Room.open(teacher=admin_user, activity_slug="tic-tac-toe")
    assertContains(admin_client.get("/classrooms/"), '<th scope="row">', count=25)
    assertContains(admin_client.get("/classrooms/?page=2"), '<th scope="row">', count=1)


def test_every_game_has_a_button_that_opens_its_room(teacher):
    buttons = parse(teacher.get("/classrooms/")).select("button[name=game]")
    assert [each["value"] for each in buttons] == ["bulls-and-cows", "tic-tac-toe", "trains"]
