import pytest
from django.template import Context, Template

from games.trains.drawing.stations import STATION_GAP
from games.trains.input import Question, Source
from games.trains.input.writing import map_to_text
from games.trains_site.maps.advice import advise
from games.trains_site.maps.editing import BLANK, add_city, join
from games.trains_site.maps.gallery import EUROPE, GALLERY
from tests.trains.drawing.maps import Layout
from tests.trains.drawing.test_layout import names_over_segments
from tests.trains.scenery import line


def faults(game_map):
    return " ".join(advise(game_map).faults)


def test_the_gallery_goes_from_two_players_to_eight():
    assert [advise(each.map).players[-1] for each in GALLERY.values()] == [2, 3, 4, 5, 8]


@pytest.mark.parametrize("key", GALLERY)
def test_a_gallery_map_is_faultless_and_easy_to_read(key):
    game_map = GALLERY[key].map
    question, layout = Question(Source("", map_to_text(game_map).encode())), Layout(game_map)
    assert (question.xvisualize(), question.notices, faults(game_map)) == (game_map, (), "")
    assert names_over_segments(game_map) == []
    for name, spot in layout.stations.items():
        assert abs(layout.labels[name].box.nearest_to(spot) - spot) < STATION_GAP / 2


def test_it_says_what_keeps_more_players_out():
    assert advise(EUROPE.map).verdict == "Suits 2 to 3 players. More would run out of track."


def test_a_small_map_is_not_ready_or_has_too_little_track():
    assert advise(BLANK).verdict == advise(line("ABCD")).verdict == "Not ready for a game yet."
    assert "too little track: 20 segments, and two players need 100" in faults(line("ABCDE"))


def test_cities_that_are_cut_off_are_named():
    game_map = EUROPE.map
    for name in ["Oslo", "Tunis", "Valletta"]:
        game_map = add_city(game_map, name, None, None)
    assert advise(join(game_map, "Tunis", "Valletta", None, None)).faults == (
        "Oslo has no connections.",
        "Tunis and Valletta are cut off from the rest of the map.",
    )
    assert "Berlin and 17 other cities have no" in faults(EUROPE.map._replace(connections=()))


def test_a_scarce_colour_is_named():
    kept = tuple(link for link in EUROPE.map.connections if link.colour != "red" or link.length > 4)
    assert "too little red: it has 10 of the" in faults(EUROPE.map._replace(connections=kept))


def test_routes_can_be_too_long():
    assert "out of reach" in faults(line(map(str, range(100, 150))))


def test_the_tag_keeps_a_name_as_text():
    context = Context({"map": add_city(EUROPE.map, "<b>", None, None)})
    html = Template("{% load maps %}{% map_advice map %}").render(context)
    assert "Suits 2 to 3 players" in html
    assert "&lt;b&gt; has no connections" in html
