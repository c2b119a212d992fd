import pytest

from tests.classrooms.school import Classroom, new_teacher


@pytest.fixture
def open_room(db):
    teacher = new_teacher("teacher")
    return lambda game: Classroom(teacher, game)
