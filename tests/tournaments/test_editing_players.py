import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from games.tournaments.models import Tournament
from games.trains.formats.entrants import Entrant
from tests.tournaments.inputs import crowd, sample_files

ANN, BOB, CY = ("Ann", "Hold-10"), ("Bob", "Buy-Now"), ("Cy", "Hold-10")


def fields_of(page):
    desk = page.context["desk"]
    return {"draft": desk.draft.key, "lineup": desk.lineup_version}


def players_of(page):
    return list(page.context["desk"].players)


@pytest.fixture
def desk(preview):
    return fields_of(preview(sample_files(players=[ANN, BOB, CY])))


@pytest.mark.parametrize(
    ("change", "players"),
    [
        ({"strategy-1": "Cheat"}, [("Ann", "Cheat"), BOB, CY]),
        ({"name-2": "Bea"}, [ANN, ("Bea", "Buy-Now"), CY]),
        ({"edit": "up-3"}, [ANN, CY, BOB]),
        ({"edit": "up-1"}, [ANN, BOB, CY]),
        ({"edit": "down-1"}, [BOB, ANN, CY]),
        ({"edit": "drop-2"}, [ANN, CY]),
        ({"edit": "drop-9"}, [ANN, BOB, CY]),
        ({"edit": "add", "names": "Di", "strategy": "Cheat"}, [ANN, BOB, CY, ("Di", "Cheat")]),
        (
            {"edit": "replace", "names": " Zoë \r\n\r\nEd\tbuy now\r\nKing, Flo\n"},
            [("Zoë", "Hold-10"), ("Ed", "Buy-Now"), ("King, Flo", "Hold-10")],
        ),
    ],
)
def test_edits(preview, desk, change, players):
    assert players_of(preview({}, **desk, **change)) == players


@pytest.mark.parametrize(
    ("change", "reason", "kept"),
    [
        ({"edit": "add", "names": "Di\nAnn"}, "Two players are called “Ann”", "Di\nAnn"),
        ({"edit": "add", "names": "Zed, Cheet"}, "did you mean Cheat?", "Zed, Cheet"),
        ({"edit": "replace", "names": "Solo"}, "at least 2 players", "Solo"),
        ({"name-1": "", "name-2": "Bea"}, "was not made", 'value="Bea"'),
    ],
)
def test_a_refused_edit_changes_nothing_and_keeps_what_was_typed(
    preview, desk, change, reason, kept
):
    page = preview({}, **desk, **change)
    assertContains(page, reason)
    assertContains(page, kept)
    assert players_of(page) == [ANN, BOB, CY]


def test_rows_from_an_older_list_are_not_applied_to_the_new_one(preview, desk):
    preview({}, **desk, edit="drop-1")
    assert players_of(preview({}, **desk, edit="up-2", **{"name-1": "Ann"})) == [BOB, CY]


def test_run_takes_an_edit_that_was_not_previewed(upload, desk):
    upload({}, **desk, **{"strategy-1": "Cheat"})
    assert Tournament.objects.get().inputs.players[0] == ("Ann", "Cheat")


def test_run_does_not_drop_names_that_were_pasted_but_not_added(upload, desk):
    page = upload({}, **desk, names="Dorothea")
    assertContains(page, "not on the list yet")
    assertContains(page, "Dorothea")


def test_a_long_list_is_paged_and_searchable(preview):
    players = crowd(500)
    page = preview(sample_files(players=players))
    assertContains(page, "Page 1 of 13")
    assertContains(preview({}, **fields_of(page), find=players[499][0]), 'name="strategy-500"')


def test_an_earlier_run_comes_back_with_its_players_and_options(admin_client, played):
    earlier = played({"rules": "course-reference", "shuffled": "on", "seed": 0}, players=[ANN, BOB])
    page = admin_client.get(f"{earlier.get_absolute_url()}again/", follow=True)
    assert players_of(page) == [ANN, BOB]
    assertContains(page, 'value="course-reference" selected')
    assertContains(page, 'name="seed" value="0"')


def test_remote_players_can_be_edited_and_run_again(played, admin_client):
    earlier = played(players=[ANN, BOB])
    inputs = earlier.inputs._replace(players=(Entrant("Ann", "remote"), Entrant(*BOB)))
    remote = Tournament.objects.enter(inputs, title="Over TCP", rules="written")
    page = admin_client.get(reverse("tournaments:again", args=[remote.key]), follow=True)
    assertContains(page, "no strategy called remote")
    assert players_of(page) == [ANN, BOB]
