import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from games.trains_site.maps.models import OwnMap
from games.trains_site.maps.starting.forms import TownsForm
from games.trains_site.maps.towns import Town
from tests.pages import parse, text, texts
from tests.workbooks import ods, xlsx

TOWNS = [Town("Le Mans", 48.0, 0.2), Town("Ushuaia", -54.8, -68.3)]
SEEDED = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def read(towns):
    form = TownsForm({"towns": towns})
    assert form.is_valid(), form.errors
    return form.cleaned_data


def about(towns):
    return [pytest.approx(town) for town in towns]


@pytest.mark.parametrize(
    "towns",
    [
        "Le Mans,48,0.2\nUshuaia,-54.8,-68.3",
        "Le Mans;48;0,2\r\n;;\r\nUshuaia;-54,8;-68,3\r\n",
        "\tLe Mans\t48\t0,2\t\r\tUshuaia\t−54,8\t−68,3\t",
        "| Le Mans | 48 | 0.2 |\n|---|---|---|\n| Ushuaia | -54.8 | -68.3 |",
        "Le  Mans   48  .2\nUshuaia -54.8 -68.3",
        "Le Mans 48, 0.2\nUshuaia -54.8, -68.3",
        "Le Mans 48,0 0,2\nUshuaia -54,8 -68,3",
        "Le Mans (48.0, 0.2)\nUshuaia: -54.8,-68.3",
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
        "1. Le Mans - 48° N, 0.2° E\n2. Ushuaia - 54.8° S, 68.3° W",
        "Two towns:\n\n* **Le Mans**: 48.0, 0.2\n* **Ushuaia**: -54.8, -68.3",
        "• Le Mans (48.0, 0.2)\n• Ushuaia (-54.8, -68.3)",
        "No.\tTown\tLat\tLon\n1.\tLe Mans\t48\t0.2\n2.\tUshuaia\t-54.8\t-68.3",
        "Town;Lat;Lon;People\nLe Mans;48;0.2;9\nUshuaia;-54.8;-68.3;8\nTotal;-6.8;-68.1;17",
        "Town;Lat;Lon;People\nLe Mans;48;0.2;9\nUshuaia;-54.8;-68.3;8\nGrand total:;;;17",
        "Le Mans,48,0.2\nUshuaia,-54.8,-68.3\nAverage,-3.4,-34.05",
        "1,Le Mans,48.0,0.2,143000\n2,Ushuaia,-54.8,-68.3,82000",
        # Minutes and directions
        "Le Mans\t48° 00′ 00″ nord, 0° 12′ 00″ est\nUshuaia\t54° 48′ 00″ sud, 68° 18′ 00″ ouest",
        "Le Mans 48° 0′ N 0° 12′ E\nUshuaia 54° 48′ S 68° 18′ W",
        "Le Mans 48 00 N 0 12 E\nUshuaia 54 48 S 68 18 W",
        "Le Mans N 48.0 E 0.2\nUshuaia S 54.8 W 68.3",
        "Le Mans;48° N;0° 12′ O\nUshuaia;54° 48′ S;68° 18′ W",
        "Le Mans;48° N;0° 12′ E\nUshuaia;54° 48′ S;68° 18′ O",
        "Le Mans,48,N,0.2,E\nUshuaia,54.8,S,68.3,W",
        "Town,Lat,Lon,N/S,E/W\nLe Mans,48,0.2,N,E\nUshuaia,54.8,68.3,S,W",
        "LatD,LatM,LatS,NS,LonD,LonM,LonS,EW,City\n48,0,0,N,0,12,0,E,Le Mans\n"
        "54,48,0,S,68,18,0,W,Ushuaia",
        "Town,lat_deg,lat_min,lat_dir,lon_deg,lon_min,lon_dir\nLe Mans,48,0,N,0,12,E\n"
        "Ushuaia,54,48,S,68,18,W",
        "Town;Latitude;;Longitude;\n;°;min;°;min\nLe Mans;48;0 N;0;12 E\nUshuaia;54;48 S;68;18 W",
        "Town,Lat,Lon,Hemisphere\nLe Mans,48,0.2,Northern\nUshuaia,-54.8,-68.3,Southern",
        # Both coordinates in one cell
        "City;Area;;Location\n;mi2;km2;\nLe Mans;20;53;48°N 0.2°E\nUshuaia;9;23;54.8°S 68.3°W",
        "Town\tCountry\tPopulation\tLocation\nLe Mans[a]\tFrance\t143,847\t48°N 0.2°E\n"
        "Ushuaia\tArgentina\t82 615\t54°48′S 68°18′W\ufeff / \ufeff54.8°S 68.3°W / -54.8; -68.3 "
        "(Ushuaia)",
        "city,coord\nLe Mans,Point(0.2 48)\nUshuaia,Point(-68.3 -54.8)",
        "Town;Lon/Lat\nLe Mans;0.2, 48\nUshuaia;-68.3, -54.8",
        # Several columns of text
        "Country,Capital,Lat,Lon\nFrance,Le Mans,48,0.2\nArgentina,Ushuaia,-54.8,-68.3",
        "ID,CityCode,CityName,Lat,Lon\n1,LME,Le Mans,48,0.2\n2,USH,Ushuaia,-54.8,-68.3",
        "city,city_ascii,lat,lng,admin_name,capital\nLe Mans,a,48,0.2,b,\n"
        "Ushuaia,c,-54.8,-68.3,d,x",
    ],
)
def test_a_clear_list_is_read_without_a_question(towns):
    assert read(towns)["list"] == about(TOWNS)


@pytest.mark.parametrize(
    "header",
    ["Town,Latitude (°S),Longitude (°W)", "Town,South,West", "Town,Lat,Lon\n,°S,°W"],
)
def test_a_heading_may_give_the_direction(header):
    towns = read(f"{header}\nLima,12.1,77.0\nCusco,13.5,72.0")["list"]
    assert towns == [("Lima", -12.1, -77), ("Cusco", -13.5, -72)]


def test_a_line_keeps_its_commas_when_only_some_have_spaces():
    assert read("Zone 9,48.8, 2.3\nZone 8,45.7, 4.8")["list"][0] == ("Zone 9", 48.8, 2.3)


def test_x_is_the_longitude_when_it_runs_past_the_poles():
    assert read("X,Y,name\n139.7,35.7,Tokyo\n135.5,34.7,Osaka")["list"][0] == ("Tokyo", 35.7, 139.7)


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Top 10 towns,,\n", "Top 10 towns"),
        ("France", "France"),
        ("Sarthe, France", "Sarthe, France"),
        ("Miasto,Szer.,Dł.", ""),
    ],
)
def test_a_title_names_the_map_and_a_header_does_not(above, title):
    assert read(f"{above}\nA,1,2\nB,3,4")["title"] == title


def test_a_name_may_have_a_comma_or_a_number_or_a_letter():
    assert read("Paris, TX,33.7,-95.6\nB,1,2")["list"][0].name == "Paris, TX"
    assert read("Area 51 37.2 -115.8\nB 1 2")["list"][0] == ("Area 51", 37.2, -115.8)
    assert read("Avenue S 40.6 -73.9\nB 1 2")["list"][0] == ("Avenue S", 40.6, -73.9)


@pytest.mark.parametrize(
    ("towns", "question"),
    [
        ("town,wsp_x,wsp_y\nA,54.5,18.5\nB,49.4,20.0", "Which is the latitude"),
        ("Kaupunki,Pituus,Leveys\nA,24.9,60.2\nB,22.3,60.5", "Which is the latitude"),
        ("Tokyo,139.7,35.7\nOsaka,135.5,34.7", "Which is the latitude"),
        ("Towns by longitude and latitude\nA,2.3,48.8\nB,4.8,45.7", "Which is the latitude"),
        ("A;2.1;48.8;2.3\nB;0.5;45.7;4.8", "Which columns hold"),
        ("A 48 51 2 21\nB 45 46 4 50", "Which columns hold"),
        ("Town,Lat1,Lon1,Lat2,Lon2\nA,1.5,2.5,3.5,4.5\nB,2.5,3.5,4.5,5.5", "Which columns hold"),
        ("Town;Lat;;Lon;\nA;48;51;2;21\nB;45;46;4;50", "columns for minutes"),
        ("Town,Region,Lat,Lon\nLeeds,North,53.8,-1.5\nHove,South,50.8,-0.2", "or directions"),
        ("Town;Lat;;Lon;\nA;57;9 N;2;9 W\nB;34;55 S;138;36 E", "columns for minutes"),
        ("Town,LatMin,LatDeg,LonMin,LonDeg\nA,57,9,2,9\nB,34,55,13,36", "Which columns hold"),
        ("Town,Lat,Lon,Hemisphere\nA,40.7,74.1,NW\nB,41.8,87.6,SE", "or directions"),
        ("Town;Place (°S, °W)\nA;12.1, 77.0\nB;13.5, 72.0", "which way is 12.1?"),
        ("France,Paris,48.8,2.3\nItaly,Rome,41.9,12.5", "names of the towns"),
        ("Name,Capital,Lat,Lon\nFrance,Paris,48.8,2.3\nItaly,Rome,41.9,12.5", "names of the towns"),
        ("London\t\t\nA\t1\t2\nB\t3\t4", "Is “London” on line 1 a title?"),
        ("A\t52° 31′ N, 13° 24′ O\nB\t48° 8′ N, 11° 34′ O", "What does the O"),
        ("Town,Lat,Longitude (°W)\nA,41,-72.6\nB,42,-97.4", "which way is -97.4?"),
        ("Town,Lat,Lon (W negative)\nA,48.8,2.3\nB,45.7,4.8", "which way is 2.3?"),
    ],
)
def test_a_list_that_could_mean_two_things_is_asked_about(towns, question):
    form = TownsForm({"towns": towns})
    assert not form.is_valid()
    assert question in (form.choice or form.column_question).text


@pytest.mark.parametrize(
    ("towns", "message"),
    [
        ("A,48,85,2,35\nB,45,76,4,84", "Line 1: its commas could be decimal commas"),
        ("name,lat,lon\nA,48,85,2,35\nB,1,2\nC,3,4", "Line 2: its commas could be decimal commas"),
        ("A,1.5,2.5\nB,45,76,4,84\nC,3.5,4.5", "Line 2: its commas could be decimal commas"),
        ("A;1.5;2.5\nB;80;45.7;4.8\nC;3.5;4.5", "Line 2: it has more numbers"),
        ("A,1,2\n\nTokyo,139.7,35.7", "Line 3: the latitude is 139.7"),
        ("A,4x.8,2\nB,1,2\nC,3,4", "Line 1: “4x.8” is not a latitude"),
        ("A\tabout 48\t2\nB\t1\t2", "Line 1: “about 48” is not a latitude"),
        ("London\t#N/A\t#N/A\nB\t1\t2\nC\t3\t4", "Line 1: “#N/A” is not a latitude"),
        ("London,unknown,unknown\nB,1,2\nC,3,4", "Line 1: “unknown” is not a latitude"),
        ("London #N/A #N/A\nB 1 2\nC 3 4", "Line 1: found “London #N/A #N/A”"),
        ("A\t1° N 2° E\nB\t3° 70′ N 4° E\nC\t5° N 6° E", "Line 2: “3° 70′ N 4° E” is not a"),
        ("Town,Lat,NS,Lon\nA,1,S,2\nB,3,,4", "Line 3: a part of the latitude is missing"),
        ("1,2\n3,4", "Line 1: the town has no name"),
        ("Town,X,Y\nA,530000,180000\nB,430000,280000", "Line 2: found “A, 530000, 180000”"),
        ("Paris\nLyon", "Line 1: found “Paris”"),
        ("name,lat,lon\nA,,2\nB,1,2", "Line 2: the latitude is missing"),
        ("name,lat,lon\nA,nan,2\nB,1,2", "Line 2: “nan” is not a latitude"),
        ("name,lat,lon\n,1,2\nB,1,2", "Line 2: the town has no name"),
        ("Ayr,1,2\nAYR,3,4", "Line 2: “AYR” is on line 1 too"),
        (f"{'W' * 51},1,2\nB,3,4", "is longer than 50"),
        ("A\a,1,2\nB,3,4", "has a control character"),
        ("A,1,2", "Found 1 town"),
        ("", "Found 0 towns"),
        ("name,lat,lon\n" + "B,1,999\n" * 30, "There are more faults"),
        ("".join(f"T{n},1,2\n" for n in range(501)), "the limit is 500"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_line_and_the_cause(towns, message):
    assert message in " ".join(TownsForm({"towns": towns}).errors["towns"])


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("value", [{"type": "FeatureCollection"}, [{"name": "A"}], [["A", 1, 2]]])
def test_json_gets_one_message(value, indent):
    [message] = TownsForm({"towns": json.dumps(value, indent=indent)}).errors["towns"]
    assert "JSON" in message


PIECES = [*'A1-.,;\t \n\r"°NO#', "lat", "lon", "B,2,3\n", "C;4.5;6.5\n", "1°N 2°E"]


@SEEDED
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_towns_on_the_globe_or_a_reason(towns):
    form = TownsForm({"towns": towns})
    if form.is_valid():
        assert all(abs(a) <= 90 and abs(b) <= 180 for _, a, b in form.cleaned_data["list"])
    else:
        assert form.errors.get("towns") or form.choice or form.column_question.text


@SEEDED
@given(
    st.lists(st.tuples(st.integers(-5399, 5399), st.integers(-10799, 10799)), min_size=2),
    st.sampled_from(["{d}°{m}′{to}", "{d}° {m}' {to}", "{d} {m} {to}", "{to} {d}° {m}′ 0″"]),
    st.sampled_from(["\t", ";", ",", ", ", " "]),
    st.sampled_from([None, " ", ", "]),
)
def test_minutes_and_directions_are_never_dropped(places, notation, separator, gap):
    def written(minutes, letters):
        return notation.format(d=abs(minutes) // 60, m=abs(minutes) % 60, to=letters[minutes < 0])

    lines = [
        f"T{n}{separator}{written(north, 'NS')}{gap or separator}{written(east, 'EW')}"
        for n, (north, east) in enumerate(places)
    ]
    expected = [(f"T{n}", north / 60, east / 60) for n, (north, east) in enumerate(places)]
    assert read("\n".join(lines))["list"] == about(expected)


def upload(client, data):
    return client.post("/maps/new/", {"towns": SimpleUploadedFile("towns", data)})


def answer(client, response, **changes):
    """Sends the form as a browser would."""
    form = parse(response).select_one("form.towns")
    fields = {
        each["name"]: each.get("value", "") for each in form.select("[type=hidden], [checked]")
    }
    fields |= {each.parent["name"]: each["value"] for each in form.select("[selected]")}
    fields |= {each["name"]: each.text.removeprefix("\n") for each in form.select("textarea")}
    return client.post("/maps/new/", fields | changes)


def option(response, words):
    [label] = [each for each in parse(response).select("fieldset label") if words in each.text]
    return {label.input["name"]: label.input["value"]}


def from_west_to_east(client, response):
    cities = client.get(f"{response.url}map.json").json()["cities"]
    return [name for name, _ in sorted(cities, key=lambda city: city[1])]


@pytest.mark.django_db
@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_just_works(client, workbook):
    data = workbook(Notes=[["From an atlas"]], Towns=[["Town", "Lat", "Lon"], *TOWNS])
    assert from_west_to_east(client, upload(client, data)) == ["Ushuaia", "Le Mans"]


@pytest.mark.django_db
def test_no_map_is_made_until_every_question_is_answered(client):
    page = upload(client, "Nazwa;x;y\nŁódź;51,8;19,5 O\nŚrem;52,1;17,0 O\n".encode("cp1250"))
    page = answer(client, page, **option(page, "Łódź, Śrem"))
    assert not OwnMap.objects.exists()
    page = answer(client, page, **option(page, "East"))
    assert from_west_to_east(client, page) == ["Śrem", "Łódź"]


@pytest.mark.django_db
def test_the_chosen_columns_last_while_a_line_is_corrected(client):
    page = upload(
        client, xlsx(A=[["Town", "x", "y"], ["A", 50, 20], [], ["B", 52, "?"], ["C", 51, 15]])
    )
    assert texts(page, "tbody th") == ["Line 1", "Line 2", "Line 4", "Line 5"]
    page = answer(client, page, column_1="latitude", column_2="longitude")
    assert "Line 4: “?” is not a longitude" in text(page, ".errorlist")
    corrected = parse(page).textarea.text.removeprefix("\n").replace("?", "17")
    assert from_west_to_east(client, answer(client, page, towns=corrected)) == ["C", "B", "A"]


@pytest.mark.django_db
def test_an_answer_must_give_both_coordinates(client):
    page = client.post("/maps/new/", {"towns": "Town,x,y\nA,50,20\nB,52,17"})
    assert "Choose columns for" in text(answer(client, page, column_1="latitude"), ".errorlist")
