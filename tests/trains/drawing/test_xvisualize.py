from games.trains.drawing.svg import draw_map
from games.trains.sample import FOLDER
from tests.trains.conftest import Command
from tests.trains.drawing.maps import SAMPLE

ACCENTED = '{"width": 10, "height": 10, "cities": [["Zürich", [1, 1]]], "connections": {}}'.encode()


def test_it_prints_the_drawing(command: Command) -> None:
    given = (FOLDER / "map.json").read_bytes()
    assert command("xvisualize --strict", given) == (0, draw_map(SAMPLE) + "\n", "")


def test_a_notice_stays_out_of_the_picture(command: Command) -> None:
    status, out, err = command("xvisualize", ACCENTED)
    assert status == 0
    assert out.startswith("<svg")
    assert ">Zürich<" in out
    assert err.startswith("notice:")


def test_a_refused_map_prints_no_picture(command: Command) -> None:
    status, out, err = command("xvisualize --strict", ACCENTED)
    assert (status, out) == (2, "")
    assert "Zürich" in err
