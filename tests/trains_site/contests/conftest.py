import pytest

from games.trains_site.contests import line_up
from tests.classrooms.school import new_teacher
from tests.trains_site.contests.contest import Contest


@pytest.fixture
def contest(db, monkeypatch):
    monkeypatch.setattr(line_up, "new_seed", lambda: 7)
    return Contest(new_teacher("teacher"))


@pytest.fixture
def ann(contest):
    return contest.join("Ann")[0]
