import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.maps.towns import Town, read_towns
from games.trains.input import BadInput

TOWNS = [Town("Le Mans", 48.0, 0.2), Town("Ushuaia", -54.8, -68.3)]


@pytest.mark.parametrize(
    "text",
    [
        "Le Mans,48,0.2\nUshuaia,-54.8,-68.3",
        "Le Mans;48;0,2\r\n;;\r\nUshuaia;-54,8;-68,3\r\n",
        "\tLe Mans\t48\t0,2\t\r\tUshuaia\t−54,8\t−68,3\t",
        "| Le Mans | 48 | 0.2 |\n|---|---|---|\n| Ushuaia | -54.8 | -68.3 |",
        "Le  Mans   48  .2\nUshuaia -54.8 -68.3",
        "Le Mans 48, 0.2\nUshuaia -54.8, -68.3",
        "Le Mans, 48,0, 0,2\nUshuaia, -54,8, -68,3",
        '"Le Mans","48,0","0,2"\n"Ushuaia","-54,8","-68,3"',
        "Le Mans\t48.0, 0.2\nUshuaia\t-54.8, -68.3",
        "sep=;\nTowns of 2024;;\n\nName;Lat;Lon\nLe Mans;48;0,2\nUshuaia;-54,8;-68,3",
        "No,Longitude (°E),Latitude (°N),Town,People\n1,0.2,48,Le Mans,9\n2,-68.3,-54.8,Ushuaia,8",
        "Ort;Länge;Breite\nLe Mans;0,2;48\nOrt;Länge;Breite\nUshuaia;-68,3;-54,8",
        "Town name  Lon  Lat\nLe Mans 0.2 48\nUshuaia -68.3 -54.8",
        "Le Mans,48°N,0°12′E\nUshuaia,68.3 W,54°48'0\"S",
        "48,0.2,Le Mans\n# The far south\n-54.8,291.7,Ushuaia",
        '"Le\nMans",４８,0.2\nUshuaia,-54.8,-68.3',
        "Le Mans,48,0.2\nLe Mans,48,0.2\nUshuaia,-54.8,-68.3",
    ],
)
def test_the_ways_that_people_write_towns(text):
    assert read_towns(text).towns == [pytest.approx(town) for town in TOWNS]


def test_a_title_names_the_map_and_a_header_does_not():
    rows = "A,1,2\nB,3,4"
    assert read_towns(f"Top 10 towns,,\n\n{rows}").title == "Top 10 towns"
    assert read_towns(f"Miasto,Szer.,Dł.\n{rows}").title == ""


def test_a_name_may_have_a_comma_or_a_number():
    assert read_towns("Paris, TX,33.7,-95.6\nB,1,2").towns[0].name == "Paris, TX"
    assert read_towns("Area 51 37.2 -115.8\nB 1 2").towns[0] == ("Area 51", 37.2, -115.8)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A,48,85,2,35\nB,45,76,4,84", "Line 1: .*decimal commas or separators"),
        ("name,lat,lon\nA,48,85,2,35\nB,1,2", "Line 2: .*decimal commas or separators"),
        ("A;900;48.8;2.3\nB;800;45.7;4.8", "Line 1: it has 3 numbers.*add a header"),
        ("A,1,2\n\nTokyo,139.7,35.7", "Line 3: the latitude is 139.7.*longitude comes first"),
        ("A,4x.8,2\nB,1,2\nC,3,4", "Line 1: found “A, 4x.8, 2”"),
        ("A\tabout 48\t2\nB\t1\t2", "Line 1: found “A, about 48, 2”"),
        ("1,2\n3,4", "Line 1: the town has no name"),
        ("name,lat,lon\nA,,2\nB,1,2", "Line 2: the latitude is missing"),
        ("name,lat,lon\nA,nan,2\nB,1,2", "Line 2: “nan” is not a latitude"),
        ("name,lat,lon\n,1,2\nB,1,2", "Line 2: the town has no name"),
        ("Ayr,1,2\nAYR,3,4", "Line 2: “AYR” is on line 1 too"),
        (f"{'W' * 51},1,2\nB,3,4", "Line 1: .*longer than 50"),
        ("A\0,1,2\nB,3,4", "Line 1: .*control character"),
        ("A,1,2", "Found 1 town"),
        ("", "Found 0 towns"),
        ("A,1,2\n" + "B,1,999\n" * 30, "Line 9: .*\nThere are more faults"),
        ("".join(f"T{n},1,2\n" for n in range(501)), "the limit is 500"),
        ("A" * 2001, "Line 1: it has over 2,000"),
        ("\n" * 300_000, "the limit is 200 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_towns(text)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'A1-.,;\t \n\r"°N\0', "lat", "lon", "B,2,3\n"])).map("".join))
def test_any_text_gives_towns_on_the_globe_or_a_reason(text):
    try:
        towns, problems = read_towns(text).towns, ()
    except BadInput as error:
        towns, problems = [], error.problems
    assert problems or all(abs(t.latitude) <= 90 and abs(t.longitude) <= 180 for t in towns)
