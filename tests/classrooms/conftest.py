import pytest

from tests.classrooms.school import Classroom, new_teacher


@pytest.fixture
def teacher(db):
    return new_teacher("teacher")


@pytest.fixture
def bulls(teacher):
    return Classroom(teacher, "bulls-and-cows")


@pytest.fixture
def noughts(teacher):
    return Classroom(teacher, "tic-tac-toe")


@pytest.fixture(params=["bulls-and-cows", "tic-tac-toe"])
def room(request, teacher):
    return Classroom(teacher, request.param)
