import sqlite3
from contextlib import closing
from pathlib import Path

from tests.databases import sqlite_only
from tests.released import make

RELEASE = Path(make.__file__).with_name("1")


@sqlite_only
def test_released_rooms_keep_their_games_and_options_and_play_on(site):
    site.folder.mkdir()
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        database.executescript((RELEASE / "site.sql").read_text("utf-8"))
        database.executescript("UPDATE classrooms_room SET allows_help = 0")
    site.serve("--no-worker")
    admin = site.admin()
    bulls, noughts = "/classrooms/KQ2MM2/", "/classrooms/RV6HC8/"
    assert "Switch SmartGuy on" in admin.get(bulls).text
    for room in bulls, noughts:
        assert "0 of 1 finished" in admin.get(room).text
        admin.post(f"{room}end/")
        assert "Round 2" in admin.post(f"{room}start/").text
        assert "Zoë" in admin.get(f"{room}students/").text
    admin.post(f"{bulls}hide-names/", switch="on")
    assert "Student 1" in admin.get(bulls).text
    assert admin.get(f"{bulls}results.csv").text.count("Zoë") == 2
