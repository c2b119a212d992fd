"""Every page that draws a map finds its land."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.trains.input.writing import map_to_text
from games.trains_site.board import drawings, grounds
from games.trains_site.board.models import Drawing, Ground
from games.trains_site.maps import choices, editing, visitors
from games.trains_site.maps.gallery import EUROPE, GALLERY
from games.trains_site.maps.models import OwnMap
from tests.trains.scenery import line
from tests.trains_site.play.playing import start

pytestmark = pytest.mark.django_db

PINS = grounds.from_json([(0, 0, 51.5, 0), (9, 9, 49, 2)])


def has_land(client, url):
    return "map-land" in client.get(url).text


def play(client, url):
    return start(client, "Planner", chosen_map=url.split("/")[2])


@pytest.mark.parametrize("shown", GALLERY.values(), ids=GALLERY)
def test_each_city_of_the_gallery_is_pinned_to_real_land(shown):
    assert [pin[:2] for pin in shown.pins] == [city[1:] for city in shown.map.cities]
    svg = drawings.svg(shown.map, "picture")
    assert ("map-land" in svg, "map-islets" in svg) == (True, False)


def test_a_gallery_map_is_known_as_a_file_and_after_a_few_edits(client):
    edited = editing.delete_city(EUROPE.map, "Kyiv")
    assert has_land(client, start(client, "Planner", map=map_to_text(edited)))
    assert grounds.pins_of(line("ABC")) == ()


def test_land_follows_a_map_through_edits_copies_and_files(client, stranger, own):
    client.post(f"{own}edit/", {"action": "delete-city", "city": "Paris"})
    copy = stranger.post(f"{own}copy/").url
    opened = stranger.post("/maps/open/", {"map": client.get(f"{own}map.json").text}).url
    stranger.post(f"{opened}edit/", {"action": "city"})
    assert has_land(client, own)
    assert all(has_land(stranger, url) for url in [own, copy, opened, play(stranger, opened)])


def test_a_game_keeps_its_land_until_the_maker_of_the_map_is_forgotten(client, stranger, own):
    game = play(stranger, own)
    client.post(f"{own}edit/", {"action": "delete-city", "city": "Paris"})
    client.post(f"{own}delete/")
    assert has_land(stranger, game)
    client.post("/history/forget/")
    assert (has_land(stranger, game), Ground.objects.count()) == (False, 0)


def test_nobody_changes_the_land_under_another_map():
    grounds.remember("me", line("ABC"), PINS)
    for game_map in [line("ABC"), EUROPE.map]:
        grounds.remember("other", game_map, PINS[:1])
    assert (grounds.pins_of(line("ABC")), len(grounds.pins_of(EUROPE.map))) == (PINS, 20)


def test_grounds_are_limited_merged_and_pruned(monkeypatch):
    monkeypatch.setattr(grounds, "MAX_GROUNDS", 2)
    for cities in ["AB", "BC", "AB", "CD"]:
        grounds.remember("me", line(cities), PINS)
    assert [grounds.pins_of(line(cities)) for cities in ["AB", "BC", "CD"]] == [PINS, (), PINS]
    visitors.merge("me", "new")
    assert Ground.objects.filter(owner="new").count() == 2
    choices.find(OwnMap.start("busy", "Mine", line("XYZ"), PINS).pk)
    Ground.objects.update(changed=timezone.now() - timedelta(days=31))
    call_command("prune", days=30)
    assert Ground.objects.get().owner == "busy"


def test_a_big_map_is_drawn_again_once_its_land_is_known(monkeypatch):
    monkeypatch.setattr(drawings, "SMALL_CITIES", 2)
    three = EUROPE.map._replace(cities=EUROPE.map.cities[:3], connections=())
    drawings.draw(drawings.queue_if_big(three).key)
    grounds.remember("me", three, EUROPE.pins)
    drawings.draw(drawings.queue_if_big(three).key)
    assert "map-land" in drawings.svg(three, "board")
    assert Drawing.objects.count() == 2
