import pytest

from games.contests import rounds
from games.contests.views import students
from tests.classrooms.school import new_teacher
from tests.contests.contest import Contest


@pytest.fixture
def contest(db, monkeypatch):
    for module in (rounds, students):
        monkeypatch.setattr(module, "new_seed", lambda: 7)
    return Contest(new_teacher("teacher"))


@pytest.fixture
def ann(contest):
    return contest.join("Ann")[0]
