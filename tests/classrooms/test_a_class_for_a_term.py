from django.contrib.auth.models import User

from games.classrooms.models import Room
from tests.classrooms.school import new_teacher
from tests.pages import text, texts


def test_the_title_shows_to_teacher_and_class(bulls, client):
    bulls.do("settings", title=" <b>CS   101 ", is_locked="on")
    for page in (bulls.teacher.get("/classrooms/"), bulls.projector(), client.get(bulls.join_url)):
        assert "<b>CS 101" in text(page, "body")
    assert Room.objects.get().is_locked
    assert "at most 80" in text(bulls.do("settings", title="x" * 81))


def test_teachers_come_and_go_but_one_stays(bulls):
    colleague = new_teacher("ada")
    first, second = User.objects.order_by("pk")
    assert colleague.get(bulls.url).status_code == 404
    assert "No teacher has" in text(bulls.do("teachers", teacher="nobody"))
    for _ in range(2):
        bulls.do("teachers", teacher="ada")
    assert colleague.get(f"{bulls.url}keys.csv").status_code == 200
    assert bulls.do(f"teachers/{first.pk}/remove").url == "/classrooms/"
    assert bulls.projector().status_code == 404
    last = colleague.post(f"{bulls.url}teachers/{second.pk}/remove/", follow=True)
    assert "needs a teacher" in text(last)


def test_a_deleted_accounts_room_stays_with_its_other_teacher(bulls, admin_client):
    new_teacher("ada")
    bulls.do("teachers", teacher="ada")
    for leaving, staying in [("teacher", "ada"), ("ada", "admin")]:
        admin_client.post(f"/accounts/{User.objects.get(username=leaving).pk}/delete/")
        assert Room.objects.get().teachers.get().username == staying


def test_namesakes_are_told_apart_in_a_round(room):
    room.enrol("Ann Lee", "ann lee", "Absent")
    for name in ("Ann Lee", "ann lee"):
        room.sign_in(name)
    assert texts(room.projector(), ".names li") == ["Ann Lee", "ann lee (2)"]
    room.do("start")
    assert sorted(texts(room.projector(), "#live .name")) == ["Ann Lee", "ann lee (2)"]
    room.do("end")
    headings, *rows = room.spreadsheet()
    assert {"Ann Lee", "ann lee (2)"} <= {row[headings.index("Nickname")] for row in rows}
    assert all(row[headings.index("Overall place")] for row in rows)


def test_a_listed_student_can_be_given_a_classmates_name(bulls):
    bulls.enrol("Ann Lee", "Anne Lee")
    bulls.do_to("Anne Lee", "rename", name="Ann Lee")
    assert [str(each) for each in Room.objects.get().students.all()] == ["Ann Lee", "Ann Lee (2)"]


def test_a_round_takes_only_so_many_and_tells_the_rest(room, monkeypatch):
    for module in ("models", "membership", "views.rooms"):
        monkeypatch.setattr(f"games.classrooms.{module}.MAX_PLAYERS", 2)
    browsers = room.join("Ann", "Bob", "Cy")
    room.do("start")
    browsers += room.join("Late")
    told = ["This round is full" in text(browser.get(room.join_url)) for browser in browsers]
    assert told == [False, False, True, True]
    assert "A round takes 2, so students take turns" in text(room.projector())
    room.do("end")
    room.do("start")
    told = ["This round is full" in text(browser.get(room.join_url)) for browser in browsers]
    assert told == [True, True, False, False]
