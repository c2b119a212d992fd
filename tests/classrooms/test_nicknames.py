import pytest

from games.classrooms.models import Student
from tests.pages import parse, text, texts


def names():
    return list(Student.objects.values_list("name", flat=True))


def filled_in(room, **typed):
    """The fields of the teacher's list, with new nicknames typed over the old ones."""
    inputs = parse(room.teacher.get(f"{room.url}students/")).select("#students input")
    return {
        each["name"]: typed.get(each["value"], each["value"]) if each.get("id") else each["value"]
        for each in inputs
    }


@pytest.mark.parametrize(
    ("first", "second"), [("Ali", "AIi"), ("Ali", "a1i"), ("Ali", "A\u0406i"), ("BOB", "B0B")]
)
def test_a_look_alike_is_refused(bulls, client, first, second):
    bulls.join(first)
    assert f"already called “{first}”" in text(client.post(bulls.join_url, {"name": second}))


def test_names_that_only_share_look_alike_letters_get_in(bulls):
    everyone = ["Ian", "Lan", "Ali", "All", "Student", "Students 1"]
    bulls.join(*everyone)
    assert names() == everyone


@pytest.mark.parametrize(
    "name", ["Student 1", "student12", "Stud\u0435nt l", "C0MPUTER", "A former student"]
)
def test_the_rooms_own_names_are_refused(bulls, client, name):
    assert "Choose another" in text(client.post(bulls.join_url, {"name": name}))


def test_hidden_names_keep_their_numbers(bulls):
    bulls.join("Ann", "Bob", "Cy")
    bulls.do("hide-names", switch="on")
    bulls.do_to("Ann", "remove")
    bulls.do_to("Cy", "remove")
    bulls.join("Di")
    assert texts(bulls.projector(), ".names li") == ["Student 2", "Student 4"]


def test_one_rename_saves_every_changed_nickname(bulls):
    bulls.join("Ann", "Bob", "Cy")
    bulls.do("students", **filled_in(bulls, Ann="Bob", Bob="Ann", Cy="Cyd"))
    assert names() == ["Bob", "Ann", "Cyd"]


def test_a_refused_nickname_stays_in_its_box_and_the_others_are_saved(bulls):
    bulls.join("Ann", "Bob", "Cy", "Di")
    page = bulls.do("students", **filled_in(bulls, Ann="Bob", Bob="cy", Di="Dina"))
    assert names() == ["Ann", "Bob", "Cy", "Dina"]
    assert [box["value"] for box in parse(page).select("[aria-invalid]")] == ["Bob", "cy"]
    assert "already called “Cy”" in text(page)


def test_an_old_page_undoes_no_newer_nickname_and_remove_keeps_what_was_typed(bulls):
    bulls.join("Ann", "Bob", "Cy")
    fields = filled_in(bulls, Bob="Bobby")
    bulls.do("students", **filled_in(bulls, Ann="Annie"))
    bulls.do_to("Cy", "remove", **fields)
    assert names() == ["Annie", "Bobby"]
