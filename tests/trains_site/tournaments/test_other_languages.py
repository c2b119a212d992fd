"""What the site stores about a run holds no language, and what programs read stays English."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests import pages
from tests.made_up import CODE, english_in
from tests.made_up import made_up as in_made_up
from tests.trains_site.tournaments.inputs import TWO_CITIES, sample_files
from tests.trains_site.tournaments.test_presenting import slides

NAMES = "Ann ANN Bob Cy"
PLAYERS = [["Ann", "Buy-Now"], ["Bob", "Cheat"], ["ANN", "Hold-10"]]  # Look-alikes get a notice.

pytestmark = pytest.mark.usefixtures("made_up")


def english(response):
    return english_in(response.text.replace("players[", "["), NAMES)  # A path in a file.


def test_a_run_that_was_made_in_english_is_read_in_another_language(client, played):
    tournament = played(players=PLAYERS)
    assert tournament.notices
    for response in [client.get(tournament.get_absolute_url()), *slides(client, tournament)]:
        assert english(response) == []


def test_the_finals_script_gets_its_sentences_translated(client, played):
    page = client.get(f"{played(players=PLAYERS).get_absolute_url()}present/?slide=2")
    said = " ".join(f"{step['label']} {step['sentence']}" for step in page.context["steps"])
    assert english_in(said, NAMES) == []


def test_a_run_that_was_made_in_another_language_is_read_in_english(admin_client, played):
    admin_client.cookies["language"] = CODE
    url = played(players=PLAYERS).get_absolute_url()
    admin_client.post(f"{url}rename/", {"title": pages.texts(admin_client.get(url), "h1")[0]})
    assert "illegal move" in admin_client.get(f"{url}standings.csv").text
    admin_client.cookies["language"] = "en"
    page = admin_client.get(url)
    assert pages.texts(page, "h1") == ["Tournament of 3 players"]
    assert "looks like" in page.text


@pytest.mark.parametrize(
    ("changes", "fields"),
    [
        ({"map": TWO_CITIES}, {}),
        ({"players": [["Ann", "Cheat"]]}, {}),
        ({}, {"edit": "add", "names": "Ann, Cheat\nBob, Cheat\nCy, CHAET"}),
        ({}, {"pasted": "[1,", "add_pasted": ""}),
    ],
)
def test_the_desk_refuses_in_the_readers_language(admin_client, preview, changes, fields):
    admin_client.cookies["language"] = CODE
    page = preview(sample_files(**{"players": PLAYERS} | changes), **fields)
    assert pages.parse(page).select(".error, .errorlist, .badge.bad")
    assert english(page) == []


def test_a_records_title_and_notices_are_translated(admin_client, played):
    admin_client.cookies["language"] = CODE
    record = admin_client.get(f"{played(players=PLAYERS).get_absolute_url()}record/").getvalue()
    file = SimpleUploadedFile("record.gz", record)
    page = admin_client.post("/tournaments/open/", {"record": file}, follow=True)
    assert pages.texts(page, "h1") == [in_made_up("Tournament of 3 players")]
    assert in_made_up("Notice") in page.text
    assert english(page) == []


def test_a_run_from_the_sample_does_not_inherit_its_translated_title(admin_client):
    admin_client.cookies["language"] = CODE
    desk = admin_client.get("/tournaments/new/sample/", follow=True)
    assert not pages.parse(desk).select_one("[name=title]").get("value")
