"""What is deleted cannot be read in SQLite's files, even while the site runs."""

import sqlite3
from contextlib import closing

from tests.databases import sqlite_only
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import sample_files

pytestmark = sqlite_only


def is_stored(site, name):
    return any(name.encode() in file.read_bytes() for file in site.folder.glob("*.sqlite3*"))


def erases(site, name, delete):
    assert is_stored(site, name)
    delete()
    return wait_for(lambda: not is_stored(site, name), seconds=20)


def test_deleted_names_are_erased(site):
    site.serve("--no-worker")
    admin = site.admin()
    room = admin.post("/classrooms/new/", game="bulls-and-cows").path
    for name in ["Wilhelmina", "Bartholomew", "Persephone"]:
        site.visitor().post(room.replace("classrooms", "join"), name=name)
    assert erases(site, "Wilhelmina", lambda: admin.post(f"{room}students/1/remove/"))
    assert erases(site, "Bartholomew", lambda: admin.post(f"{room}students/", **{"name-2": "Bo"}))
    admin.post(f"{room}start/")
    run = admin.post("/tournaments/new/", title="Midwinter Cup", **sample_files()).path
    assert erases(site, "Midwinter Cup", lambda: admin.post(f"{run}delete/"))

    def delete_the_room_during_a_backup():
        with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as reader:
            reader.executescript("BEGIN; SELECT * FROM auth_user")
            admin.post(f"{room}delete/")
            for _ in range(20):
                assert admin.post("/bulls-and-cows/").status == 200

    assert erases(site, "Persephone", delete_the_room_during_a_backup)

    admin.post("/tic-tac-toe/", opponent="friend", mark="X", name="Montgomery")
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        database.executescript(
            "PRAGMA secure_delete=ON; UPDATE tic_tac_toe_game SET changed = '2000-01-01'"
        )
    assert erases(site, "Montgomery", lambda: site.run("prune", "--days", "1"))
