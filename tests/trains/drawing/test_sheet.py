from xml.etree.ElementTree import fromstring

from hypothesis import given, settings

from games.trains.drawing.sheet import draw_sheet
from tests.trains.drawing.maps import any_map, map_with, quick


def spot(svg, city):
    return svg.find(f".//*[@data-city='{city}']/*[@transform]").get("transform")


def test_another_city_moves_neither_the_frame_nor_the_first():
    alone, both = (
        fromstring(draw_sheet(map_with(cities)))
        for cities in [{"A": (100, 200)}, {"A": (100, 200), "B": (170, 200)}]
    )
    assert alone.get("viewBox") == both.get("viewBox")
    assert spot(alone, 0) == spot(both, 0) == "translate(100.0 200.0)"
    assert spot(both, 1) == "translate(170.0 200.0)"


@settings(quick, max_examples=20)
@given(any_map())
def test_every_piece_is_on_the_sheet_and_on_the_sketch(game_map):
    for sketched in (False, True):
        svg = fromstring(draw_sheet(game_map, sketched=sketched))
        assert len(svg.findall(".//*[@data-city]")) == len(game_map.cities)
        assert len(svg.findall(".//*[@data-connection]")) == len(game_map.connections)
