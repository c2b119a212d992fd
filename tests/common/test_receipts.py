from uuid import uuid4

import pytest
from django.core.exceptions import BadRequest

from games.bulls_and_cows.models import Game, Puzzle
from games.common import models
from games.common.forms import TurnForm
from games.common.models import Receipt
from games.common.receipts import once

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return Puzzle.objects.create(secret="0123").game_for("visitor")


def guess(game, code, **fields):
    form = TurnForm(fields)
    form.attempt(game, lambda: game.guess(code))
    return form.refusal


@pytest.mark.parametrize("version", [0, ""])
def test_a_retry_is_neither_played_nor_refused(game, version):
    edit = {"edit_id": uuid4().hex, "version": version}
    assert [guess(game, "4567", **edit), guess(game, "4567", **edit)] == ["", ""]
    assert Game.objects.get().guesses == ["4567"]


def test_a_retry_that_races_its_first_try_shows_the_result(game):
    rival, edit_id = Game.objects.get(), uuid4().hex

    def play_second():
        guess(rival, "4567", edit_id=edit_id)
        game.guess("4567")

    assert TurnForm({"edit_id": edit_id}).attempt(game, play_second)
    assert game.guesses == ["4567"]


def test_another_edit_in_the_same_version_is_stale(game):
    guess(game, "4567", edit_id=uuid4().hex, version=0)
    assert "moved on" in guess(game, "4568", edit_id=uuid4().hex, version=0)


def test_a_refused_edit_is_refused_again(game):
    edit_id = uuid4().hex
    assert all("repeated" in guess(game, "1123", edit_id=edit_id) for _ in range(2))


def is_new(request):
    with once(request) as answer:
        return answer


def test_an_edit_that_failed_is_still_to_be_made(rf):
    request = rf.post("/", {"edit_id": uuid4().hex})
    with pytest.raises(OSError, match="full"), once(request):
        raise OSError("The disk is full.")
    assert [is_new(request), is_new(request)] == [True, False]


def test_a_request_without_an_id_is_always_new(rf):
    assert [is_new(rf.post("/")), is_new(rf.post("/"))] == [True, True]


def test_only_a_uuid_is_stored(rf):
    with pytest.raises(BadRequest, match="edit_id"):
        is_new(rf.post("/", {"edit_id": "Ann"}))


def test_only_the_latest_receipts_are_kept(monkeypatch):
    monkeypatch.setattr(models, "MAX_RECEIPTS", 3)
    ids = [uuid4() for _ in range(5)]
    for edit_id in ids:
        Receipt.add(edit_id)
    assert set(Receipt.objects.values_list("edit_id", flat=True)) == set(ids[2:])
