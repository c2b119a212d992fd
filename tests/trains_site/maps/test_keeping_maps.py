"""Making a map, sharing it, playing on it, and its end."""

from datetime import timedelta
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.trains.generator import random_map
from games.trains.input.writing import map_to_json, map_to_text, tournament_to_text
from games.trains_site.board.models import Drawing
from games.trains_site.maps import models
from games.trains_site.maps.gallery import EUROPE, GALLERY
from games.trains_site.maps.models import OwnMap, Revision
from games.trains_site.maps.starting import views
from tests import pages
from tests.trains_site.maps.places import FRANCE
from tests.trains_site.play.playing import start, state

pytestmark = pytest.mark.django_db


def map_at(client, url):
    return client.get(f"{url}map.json").json()


def key_of(url):
    return url.split("/")[2]


def test_an_upload_gives_the_same_map_as_a_paste(client, own):
    saved = FRANCE.replace(", ", ";").replace(".", ",").encode("cp1252")
    uploaded = client.post("/maps/new/", {"file": SimpleUploadedFile("a.csv", saved)}).url
    assert map_at(client, uploaded) == map_at(client, own)
    assert {each.title for each in OwnMap.objects.all()} == {"Around Paris", "Around Paris 2"}


def test_refused_towns_come_back_to_be_mended(client):
    for towns in ["\nAyr,1,2\nBath,3", SimpleUploadedFile("a.csv", b"\nAyr,1,2\nBath,3")]:
        page = client.post("/maps/new/", {"towns": towns})
        assertContains(page, "Line 3: found")
        assertContains(page, "\n\nAyr,1,2\nBath,3</textarea>")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"PK\3\4" + bytes(range(256)), "is damaged"), (b"A" * 3_000_000, "the limit is 2 MB")],
    ids=["a workbook", "a huge file"],
)
def test_a_file_that_is_no_list_of_towns_is_refused(client, data, message):
    assertContains(client.post("/maps/new/", {"towns": SimpleUploadedFile("a", data)}), message)


def test_a_map_file_opens_and_downloads_as_it_was(client):
    for text in [map_to_text(EUROPE.map), tournament_to_text(EUROPE.map, [("A", "Mine")], ["red"])]:
        url = client.post("/maps/open/", {"map": SimpleUploadedFile("eu.json", text.encode())}).url
        assert client.get(f"{url}map.json").text == map_to_text(EUROPE.map)
    assertContains(client.post("/maps/open/", {"map": "{,}"}), "line 1, column 2")
    assertContains(client.post("/maps/open/"), "Choose a map file.")


def test_a_big_map_is_sketched_with_no_worker(client, stranger):
    url = client.post("/maps/open/", {"map": map_to_text(random_map(Random(0), 70))}).url
    assertContains(client.get(url), "map-line", count=140)
    assertContains(stranger.get(url), "People play on maps of up to 60 cities")
    assert not Drawing.objects.exists()


def test_the_gallery_leads_to_each_map_and_to_my_own(client, stranger, own):
    page = client.get("/maps/")
    for url in [own, *(each.get_absolute_url() for each in GALLERY.values())]:
        assertContains(page, f'href="{url}"')
    assertNotContains(stranger.get("/maps/"), own)
    assert stranger.get("/maps/atlantis/").status_code == 404


def test_a_friend_can_look_and_copy_but_not_edit(client, stranger, own):
    before = map_at(client, own)
    assertContains(stranger.get(own), "Edit your own copy")
    assert stranger.post(f"{own}edit/", {"action": "city"}).status_code == 403
    copy = stranger.post(f"{own}copy/").url
    stranger.post(f"{copy}edit/", {"action": "city"})
    assert (map_at(client, own), len(map_at(client, copy)["cities"])) == (before, 15)


def test_only_an_admin_is_offered_a_tournament(client, admin_client):
    link = "/tournaments/new/?chosen_map=alps"
    assertContains(admin_client.get("/maps/alps/"), link)
    assertNotContains(client.get("/maps/alps/"), link)


def test_a_game_keeps_its_map_through_an_edit_and_a_deletion(client, stranger, own):
    before, game = map_at(client, own), start(stranger, "Planner", chosen_map=key_of(own))
    client.post(f"{own}edit/", {"action": "delete-city", "city": "Paris"})
    client.post(f"{own}delete/")
    assert (client.get(own).status_code, state(stranger, game)["map"]) == (404, before)
    again = {"name": "Ann", "opponent": "Planner", "chosen_map": key_of(own)}
    assertContains(stranger.post("/trains/", again), "it may have been deleted")


def test_the_set_up_page_offers_the_map_in_its_address_and_a_file_goes_first(client, stranger, own):
    page = stranger.get(f"/trains/?chosen_map={key_of(own)}")
    assertContains(page, f'value="{key_of(own)}" selected>Around Paris')
    game = start(client, "Planner", chosen_map="alps", map=map_to_text(EUROPE.map))
    assert state(client, game)["map"] == map_to_json(EUROPE.map)


def test_a_map_is_in_the_history_until_its_maker_is_forgotten(client, stranger, own):
    copy = stranger.post(f"{own}copy/").url
    assertContains(client.get("/history/"), "Your map: 14 cities")
    assertContains(client.get("/history/forget/"), "You have 1 map")
    client.post("/history/forget/")
    assert Revision.objects.get().own_map.get_absolute_url() == copy


def test_an_untouched_map_is_pruned(client, own):
    OwnMap.objects.update(changed=timezone.now() - timedelta(days=31))
    fresh = client.post("/maps/blank/").url
    assert call_command("prune", days=30) == "Games removed: 0. Maps removed: 1."
    assert OwnMap.objects.get().get_absolute_url() == fresh


def test_there_are_limits_on_how_many_maps_and_how_fast(client, own, monkeypatch):
    monkeypatch.setattr(models, "MAX_OWN_MAPS", 1)
    page = client.post("/maps/new/", {"towns": FRANCE})
    assertContains(page, "which is the limit")
    assertContains(page, FRANCE)
    monkeypatch.setattr(views.NEW_MAPS, "per_visitor", 1)
    assertContains(client.post("/maps/new/", {"towns": FRANCE}), FRANCE, status_code=429)


def test_a_refused_map_file_has_the_focus(client):
    assert "autofocus" not in client.get("/maps/new/").text
    assert pages.parse(client.post("/maps/open/")).select_one("[autofocus]")["name"] == "map"
