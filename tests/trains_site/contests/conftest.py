import pytest

from games.trains_site.contests import rounds
from tests.classrooms.school import new_teacher
from tests.trains_site.contests.contest import Contest


@pytest.fixture
def contest(db, monkeypatch):
    monkeypatch.setattr(rounds, "new_seed", lambda: 7)
    return Contest(new_teacher("teacher"))


@pytest.fixture
def ann(contest):
    return contest.join("Ann")[0]
