from uuid import uuid4

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.trains.input.entrants import Entrant
from games.trains_site.tournaments.models import DraftFile, Tournament
from tests import pages
from tests.pages import parse
from tests.trains_site.tournaments.inputs import crowd, sample_files

ANN, BOB, CY = ("Ann", "Hold-10"), ("Bob", "Buy-Now"), ("Cy", "Hold-10")


def fields_of(page):
    desk = page.context["desk"]
    return {"draft": desk.draft.key, "keys": list(desk.overview.players)}


def players_of(page):
    return list(page.context["desk"].overview.players.values())


def by_key(fields):
    """A test names a row by its number on the page that gave `keys`, as in "up-3"."""
    keys = dict(enumerate(fields.pop("keys", []), start=1))

    def keyed(text):
        verb, _, number = text.rpartition("-")
        return f"{verb}-{keys[int(number)]}" if number.isdigit() and int(number) in keys else text

    rows = {name: keyed(fields[name]) for name in ["edit", "changed"] if name in fields}
    return {keyed(name): value for name, value in (fields | rows).items()}


@pytest.fixture
def upload(upload):
    return lambda files, **fields: upload(files, **by_key(fields))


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
        ({"edit": "add", "names": "Zed, Cheet"}, "Did you mean Cheat?", "Zed, Cheet"),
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


def test_edits_from_one_page_all_reach_their_players(preview, desk):
    for edit in [{"edit": "drop-1"}, {"strategy-2": "Cheat"}, {"edit": "up-3"}]:
        page = preview({}, **desk, **edit)
    assert players_of(page) == [CY, ("Bob", "Cheat")]


def test_an_edit_of_a_replaced_list_says_that_it_was_not_made(preview, desk):
    preview({}, **desk, edit="replace", names="Di\nEd")
    page = preview({}, **desk, **{"name-1": "Al"}, changed="name-1")
    assertContains(page, "no longer on the list")
    assert [name for name, _ in players_of(page)] == ["Di", "Ed"]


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
    assertContains(preview({}, **fields_of(page), find=players[499][0]), "Name of player 500")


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
        ("Tournament of 3 players", "Tournament of 2 players"),
        ("League of 11 players", "League of 11 players"),
        ("Spring cup", "Spring cup"),
    ],
)
def test_only_a_chosen_title_is_handed_on(admin_client, queued, upload, title, next_title):
    earlier = queued({"title": title}, players=[ANN, BOB, CY])
    page = admin_client.get(f"{earlier.get_absolute_url()}again/", follow=True)
    shown = page.context["desk"].options["title"].value() or ""
    upload({}, **fields_of(page), title=shown, edit="drop-3")
    assert Tournament.objects.first().title == next_title


def form_of(page):
    """What the browser would send."""
    form = parse(page).select_one("#desk")
    boxes = form.select("input:not([type=file], [type=radio], [type=checkbox])")
    menus = {each.parent["name"]: each["value"] for each in form.select("option[selected]")}
    return {box["name"]: box.get("value", "") for box in boxes} | menus


@pytest.fixture
def tab(admin_client, desk):
    return desk | form_of(admin_client.get("/tournaments/new/", {"draft": desk["draft"]}))


def test_a_second_tab_keeps_its_edits_after_the_first_has_run(preview, upload, tab):
    first = upload({}, **tab).url
    page = preview({}, **tab | {"strategy-2": "Cheat"})
    assert players_of(page) == [ANN, ("Bob", "Cheat"), CY]
    assertContains(page, first)
    assert upload({}, **form_of(page)).url != first
    runs = [run.inputs.players[1] for run in Tournament.objects.all()]
    assert runs == [("Bob", "Cheat"), BOB]


def test_two_tabs_do_not_undo_each_others_edits(preview, tab):
    preview({}, **tab | {"name-1": "Al"})
    page = preview({}, **tab | {"name-2": "Bea"})
    assert [name for name, _ in players_of(page)] == ["Al", "Bea", "Cy"]


def test_an_edit_can_be_taken_back_before_its_answer(preview, tab):
    preview({}, **tab | {"name-1": "Al"}, changed="name-1")
    assert players_of(preview({}, **tab, changed="name-1")) == [ANN, BOB, CY]


@pytest.mark.parametrize("change", [{"edit": "drop-1"}, {"chosen_map": "india"}])
def test_nothing_runs_that_the_page_has_not_shown(preview, upload, tab, change):
    preview({}, **tab | change)
    page = upload({}, **tab | {"strategy-2": "Cheat"})
    assertContains(page, "changed in another tab")
    assert not Tournament.objects.exists()
    upload({}, **form_of(page))
    assert ("Bob", "Cheat") in Tournament.objects.get().inputs.players


def test_a_retry_counts_once_and_hears_the_same_refusal(preview, desk):
    moved, refused = uuid4(), uuid4()
    for _ in range(2):
        assert players_of(preview({}, **desk, edit="up-3", edit_id=moved)) == [ANN, CY, BOB]
    for _ in range(2):
        page = preview({}, **desk, edit="add", names="Ann", edit_id=refused)
        assertContains(page, "Two players are called")


def test_typing_outlives_a_reload_until_it_is_added(admin_client, preview, desk):
    def reloaded():
        return parse(admin_client.get("/tournaments/new/", {"draft": desk["draft"]}))

    row = f"name-{desk['keys'][0]}"
    for field, text in [("names", "Di"), ("title", "Cup"), (row, "A")]:
        admin_client.post("/tournaments/new/typing/", desk | {"field": field, "text": text})
    page = reloaded()
    values = [page.select_one(f"[name={name}]")["value"] for name in ["title", row]]
    assert (values, page.select_one("[name=names]").text.strip()) == (["Cup", "A"], "Di")
    preview({}, **desk, edit="add", names="Di")
    assert reloaded().select_one("[name=names]").text.strip() == ""


def test_deleting_a_run_deletes_its_draft(admin_client, upload, tab):
    admin_client.post(f"{upload({}, **tab).url}delete/")
    assert not DraftFile.objects.exists()


def test_the_faulty_players_are_offered_on_request_and_a_row_keeps_its_own(preview):
    players = {"players": b'[["Ann", "Hold-10"], ["Bob", "player-bad-end"]]'}

    def faulty_options(page):
        menus = pages.parse(page).select(".lineup select")
        return [len(menu.select("[value^=player-bad]")) for menu in menus]

    plain = preview(players)
    assert faulty_options(plain) == [0, 1]
    assert pages.texts(plain, ".lineup [selected]") == ["Hold-10", "player-bad-end"]
    assert faulty_options(preview(players, faulty="on")) == [7, 7]


@pytest.mark.parametrize(
    ("query", "is_open"),
    [("", False), ("rules=written", False), ("rules=course-reference", True), ("seed=0", True)],
)
def test_advanced_is_open_only_if_something_in_it_is_chosen(admin_client, query, is_open):
    advanced = pages.parse(admin_client.get(f"/tournaments/new/?{query}")).select_one("#advanced")
    assert advanced.has_attr("open") == is_open
