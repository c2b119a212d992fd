import pytest

from games.classrooms.models import Student
from tests.classrooms.lists.exports import BLACKBOARD, CANVAS, MOODLE, upload
from tests.classrooms.school import new_teacher
from tests.pages import parse, text, texts
from tests.workbooks import xlsx


def enter(room, content, **fields):
    return room.do("list", list=upload(content), confirm="on", **fields)


def go_on(room, page, **fields):
    """Sends what the page carries."""
    carried = parse(page).select("main input:is([type=hidden], [checked])")
    return room.do("list", **{each["name"]: each.get("value", "") for each in carried} | fields)


def everyone():
    return list(Student.objects.values_list("name", "school_id"))


def test_a_list_is_shown_before_it_is_saved(bulls):
    page = bulls.do("list", list=upload(CANVAS))
    assert texts(page, "#listed tbody th") == ["Lee, Ann", "Lee, Ann", "O'Neil, Zoë"]
    assert "Line 3: “Points Possible”" in text(page, "#left-out")
    assert not everyone()
    assert go_on(bulls, page, confirm="on").status_code == 302
    assert everyone() == [("Lee, Ann", "101"), ("Lee, Ann", "102"), ("O'Neil, Zoë", "103")]


@pytest.mark.parametrize("content", [CANVAS, MOODLE, "Ann Lee\nAnn Lee\nBo"])
def test_entering_a_list_again_changes_nothing(bulls, content):
    enter(bulls, content)
    before = list(Student.objects.values())
    assert enter(bulls, content).status_code == 302
    assert list(Student.objects.values()) == before


def test_another_systems_list_updates_the_same_students(bulls):
    enter(bulls, CANVAS)
    keys = list(Student.objects.values_list("key"))
    assert enter(bulls, BLACKBOARD.replace("Lee", "Roy").encode("utf-16")).status_code == 302
    assert list(Student.objects.values_list("key")) == keys
    first = Student.objects.first()
    assert (first.name, first.ids["ID"], first.ids["Username"]) == ("Ann Roy", "101", "alee")


def test_one_who_joined_by_nickname_is_adopted_or_asked_about(bulls):
    bulls.join("zoe oneil", "Ann")
    ann = Student.objects.get(name="Ann").pk
    page = enter(bulls, CANVAS)
    assert len(texts(page, "#doubts select")) == 2
    page = go_on(bulls, page, confirm="on", line_4=ann, line_5=ann)
    assert len(everyone()) == 2
    go_on(bulls, page, confirm="on", line_4="nobody", line_5=ann)
    assert everyone() == [("O'Neil, Zoë", "103"), ("Lee, Ann", "102"), ("Lee, Ann", "101")]


def test_the_alphabet_is_asked_for_until_the_room_shows_it(bulls):
    content = "Name;ID\nŁucja Żak;7\n".encode("cp1250")
    page = enter(bulls, content)
    assert not everyone()
    go_on(bulls, page, alphabet="cp1250", confirm="on")
    assert enter(bulls, content).status_code == 302
    assert everyone() == [("Łucja Żak", "7")]


def test_the_teacher_says_what_unknown_columns_hold(bulls):
    page = enter(bulls, xlsx(Class=[["Sukunimi", "Etunimi", "Nro"], ["Lee", "Ann", 7]]))
    go_on(bulls, page, column_0="last", column_1="first", column_2="id", start=1, confirm="on")
    assert everyone() == [("Ann Lee", "7")]


def test_a_list_that_would_overfill_the_room_adds_nobody(bulls):
    page = bulls.do("list", names="\n".join(f"Ann {n}" for n in range(301)), confirm="on")
    assert "301 students, and a room holds 300" in text(page)
    assert not everyone()


def test_only_the_rooms_teachers_enter_a_list(bulls):
    sent = {"names": "Ann", "confirm": "on"}
    assert new_teacher("other").post(f"{bulls.url}list/", sent).status_code == 404
