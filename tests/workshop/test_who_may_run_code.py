import pytest
from django.contrib.auth.models import User
from django.test import Client
from pytest_django.asserts import assertContains

from games.workshop.models import Version
from tests.classrooms.school import Classroom, new_teacher
from tests.pages import parse
from tests.workshop.author import Author, work

pytestmark = pytest.mark.django_db


@pytest.fixture
def people(admin_client):
    teacher, no_role = new_teacher("teacher"), Client()
    no_role.force_login(User.objects.create_user("retired"))
    [student] = Classroom(teacher, "tic-tac-toe").join("Ann")
    others = {"stranger": Client(), "no role": no_role}
    return {"admin": admin_client, "teacher": teacher, "student": student, **others}


def who_may_run(people, source):
    def may(client):
        Author(client).press("", source)
        return Author(client).bot.versions.filter(source=source, is_saved=True).exists()

    return {name for name, client in people.items() if may(client)}


def test_a_public_site_runs_a_classs_code_until_an_admin_opens_it(people, admin_client, settings):
    assert who_may_run(people, "# at home") == set(people)
    settings.PUBLIC_URL = "https://games.example"
    assert who_may_run(people, "# public") == {"admin", "teacher", "student"}
    assertContains(Author(people["stranger"]).page(), "only members of a class")
    for audience, allowed in [("everyone", set(people)), ("nobody", set())]:
        admin_client.post("/workshop/setting/", {"audience": audience})
        assert who_may_run(people, f"# {audience}") == allowed


def test_a_refused_press_says_why_once(client, settings):
    settings.PUBLIC_URL = "https://games.example"
    page = client.post(Author(client).url, {"source": "print(1)"})
    shown = parse(page).select(".notice:not([hidden])")
    assert sum("only members of a class" in each.text for each in shown) == 1


def test_switching_off_ends_what_was_waiting(client, admin_client):
    Author(client).press("", "print(1)")
    admin_client.post("/workshop/setting/", {"audience": "nobody"})
    work()
    assert "switched bots off" in Author(client).result().json()["problem"]
    assert Version.objects.get().verdict is None


def test_only_teachers_and_admins_get_the_model_answers(people):
    def sees(author):
        answer = author.exercise.model_answer(author.exercise.goals[-1])
        return answer.strip() in parse(author.page()).text

    assert {name for name, client in people.items() if sees(Author(client))} == {"admin", "teacher"}
