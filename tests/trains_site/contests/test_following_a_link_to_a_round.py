"""A student may pass on the link to a round. The grades and the room stay the teacher's."""

import pytest
from django.test import Client

from games.classrooms.models import Room
from games.trains_site.tournaments.models import DraftFile, Tournament
from tests.classrooms.school import new_teacher
from tests.pages import parse
from tests.trains_site.contests.contest import WORKING

INPUTS = ["inputs/players.json", "1-in.json"]
DOWNLOADS = {
    "league": ["standings.csv", "result.json", *INPUTS],
    "knockout": ["standings.csv", "result.json", *INPUTS, "1-out.json", "record/"],
}


@pytest.fixture(params=DOWNLOADS)
def played(request, contest, ann):
    """The address of a round, and those of its downloads."""
    contest.save(ann, WORKING)
    contest.play_round(format=request.param, deals=1, house_bots="on")
    url = Tournament.objects.get().get_absolute_url()
    return url, [url + name for name in DOWNLOADS[request.param]]


def links(page):
    return {link["href"] for link in parse(page).select("a[href]")}


def test_only_the_rooms_teacher_and_admins_get_the_downloads_and_the_code(
    contest, ann, played, admin_client
):
    url, downloads = played
    other = new_teacher("other")
    for outsider in [Client(), ann, other]:
        page = outsider.get(url)
        assert Room.objects.get().code not in page.text
        assert links(page).isdisjoint(downloads)
        assert {outsider.get(each).status_code for each in downloads} == {403}
    for owner in [contest.teacher, admin_client]:
        assert {contest.url, downloads[0]} <= links(owner.get(url))
        assert {owner.get(each).status_code for each in downloads} == {200}


def test_the_students_names_cannot_be_copied_to_a_draft(played, admin_client):
    url, _ = played
    assert f"{url}again/" not in links(admin_client.get(url))
    assert admin_client.get(f"{url}again/").status_code == 404
    assert not DraftFile.objects.exists()
