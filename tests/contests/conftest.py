import pytest

from tests.classrooms.school import new_teacher
from tests.contests.contest import Contest


@pytest.fixture
def contest(db):
    return Contest(new_teacher("teacher"))


@pytest.fixture
def ann(contest):
    return contest.join("Ann")[0]
