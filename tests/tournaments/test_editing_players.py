import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.tournaments.models import DraftFile, Tournament
from games.trains.input.entrants import Entrant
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
        ({"edit": "add", "names": "Di\n" * 5001}, "at most 5,000 names", "Di\nDi"),
        ({"strategy-1": "Bluff", "name-1": "Al"}, "unknown strategy", 'value="Al"'),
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


def test_run_takes_the_rows_on_the_screen_while_a_rename_is_being_previewed(preview, upload, desk):
    preview({}, **desk, **{"name-1": "Al"})
    upload({}, **desk, **{"name-1": "Al", "strategy-1": "Cheat"})
    assert Tournament.objects.get().inputs.players == (("Al", "Cheat"), BOB, CY)


def test_nothing_runs_from_the_rows_of_an_older_list(preview, upload, desk):
    preview({}, **desk, edit="drop-1")
    assertContains(upload({}, **desk, **{"strategy-2": "Cheat"}), "changed in the meantime")
    assert not Tournament.objects.exists()


def test_an_edit_in_an_older_list_brings_the_current_rows(admin_client, preview, desk):
    def edit_a_row():
        headers = {"HX-Request": "true", "HX-Trigger": "row-edits"}
        data = desk | {"strategy-1": "Cheat"}
        return admin_client.post("/tournaments/new/?preview", data, headers=headers)

    assertNotContains(edit_a_row(), 'name="name-1"')
    preview({}, **desk, edit="drop-1")
    assertContains(edit_a_row(), 'name="name-1" value="Bob"')


@pytest.mark.parametrize(
    "broken",
    [
        b'[["Ann", "Hold-10"] ["Bob", "Cheat"]]',
        b'[["Ann", "Hold-10"], ["Bob", "Cheet"]]',
        b"Ann and Bob",
    ],
)
def test_pasted_names_wait_until_a_broken_file_is_mended(preview, broken):
    desk = fields_of(preview({"players": broken}))
    page = preview({}, **desk, edit="add", names="Di\nEd")
    assertContains(page, "Mend or remove the file of players first")
    assertContains(page, "Di\nEd")
    file = DraftFile.objects.get()
    assert bytes(file.data) == broken
    mended = {f"mended-{file.pk}": '[["Ann", "Hold-10"], ["Bob", "Buy-Now"]]'}
    page = preview({}, **desk, **mended, edit="add", names="Cy")
    assert players_of(page) == [ANN, BOB, CY]


def test_pasted_names_join_a_file_that_arrives_with_them(preview):
    page = preview(sample_files(players=[ANN, BOB]), edit="add", names="Cy")
    assert players_of(page) == [ANN, BOB, CY]


def test_a_list_can_be_made_one_name_at_a_time(preview, upload):
    files = sample_files()
    del files["players"]
    page = preview(files, edit="add", names="Ann")
    assertContains(page, "Needs a second player")
    assertNotContains(page, "has a problem")
    assertContains(upload({}, **fields_of(page)), "at least two players")
    assertContains(preview({}, **fields_of(page), edit="drop-1"), "last player cannot be removed")
    assert players_of(preview({}, **fields_of(page), edit="add", names="Cy")) == [ANN, CY]


def test_a_refused_edit_keeps_its_page_open(preview):
    desk = fields_of(preview(sample_files(players=crowd(50))))
    page = preview({}, **desk, lineup_page=1, turn_to=2, **{"name-1": "", "name-2": "Bea"})
    assertContains(page, 'value="Bea"')


@pytest.mark.parametrize(
    ("title", "next_title"),
    [
        ("", "Tournament of 2 players"),
        ("Tournament of 1,043 players", "Tournament of 2 players"),
        ("Spring cup", "Spring cup"),
    ],
)
def test_only_a_chosen_title_is_handed_on(admin_client, queued, upload, title, next_title):
    earlier = queued({"title": title}, players=[ANN, BOB, CY])
    page = admin_client.get(f"{earlier.get_absolute_url()}again/", follow=True)
    shown = page.context["desk"].options["title"].value() or ""
    upload({}, **fields_of(page), title=shown, edit="drop-3")
    assert Tournament.objects.first().title == next_title
