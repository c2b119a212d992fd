import os
import signal
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import cycle, permutations
from pathlib import Path

import pytest

from gamesite.sqlite.base import CHECK_SECONDS
from tests.databases import postgresql_only, sqlite_only, unreachable
from tests.servers import wait_for
from tests.trains_site.tournaments.inputs import crowd, finishes, sample_files, start_big_run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="This needs Linux.")

WRONG_GUESSES = ["".join(digits) for digits in permutations("012356", 4)]


class Player:
    def __init__(self, site):
        self.visitor = site.visitor()
        self.game = self.visitor.post("/bulls-and-cows/", secret="4271").path
        self.acknowledged = []
        self._guesses = cycle(WRONG_GUESSES)

    def guess(self):
        guess = next(self._guesses)
        page = self.visitor.post(f"{self.game}guess/", guess=guess)
        if page.path == self.game:
            self.acknowledged.append(guess)
        return page

    def guess_until_the_server_dies(self):
        with suppress(OSError, HTTPException):
            while True:
                assert self.guess().status == 200

    def stored(self):
        return [guess for guess, _ in self.visitor.get(f"{self.game}record.json").json()["guesses"]]


def test_every_acknowledged_move_outlives_repeated_kills(site):
    server = site.serve("--no-worker")
    players = [Player(site) for _ in range(4)]
    for kill in range(1, 4):
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(player.guess_until_the_server_dies) for player in players]
            wait_for(lambda moves=5 * kill: all(len(p.acknowledged) >= moves for p in players))
            server.kill()
        assert [each.exception() for each in playing] == [None] * len(players)
        server = site.serve("--no-worker")
        for player in players:
            # A move may be stored whose answer never left, but never the other way round.
            stored = player.stored()
            assert player.acknowledged in (stored, stored[:-1])
            player.acknowledged = stored


@linux_only
def test_the_server_replaces_its_worker_when_that_is_killed(site):
    server = site.serve()
    admin = site.admin()
    path = start_big_run(admin)
    tasks = Path(f"/proc/{server.popen.pid}/task")
    [worker] = "".join(file.read_text() for file in tasks.glob("*/children")).split()
    os.kill(int(worker), signal.SIGKILL)
    assert finishes(admin, path)
    assert "The worker has died" in server.output


@linux_only
@sqlite_only
def test_a_full_disk_gives_a_clear_page_and_corrupts_nothing(site):
    import resource

    server = site.serve("--no-worker")
    player, admin = Player(site), site.admin()
    player.guess()
    unlimited = resource.RLIM_INFINITY

    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (1024, unlimited))
    refused = player.guess()
    assert (refused.status, "its disk is full" in refused.text) == (503, True)
    assert admin.post("/tournaments/new/", **sample_files(players=crowd(50))).status == 503
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    player.guess()
    assert player.stored() == player.acknowledged == [WRONG_GUESSES[0], WRONG_GUESSES[2]]
    with closing(sqlite3.connect(site.folder / "gamesite.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@linux_only
@sqlite_only
@pytest.mark.parametrize("loss", ["deleted", "moved over", "copied over"])
def test_a_lost_database_file_gives_a_clear_page_and_a_backup_restores_it(site, tmp_path, loss):
    server = site.serve(*([] if loss == "deleted" else ["--no-worker"]))
    database, backup = site.folder / "gamesite.sqlite3", tmp_path / "backup"
    player = Player(site)
    site.run("backup", backup)
    player.guess()

    if loss != "copied over":
        database.unlink()
    if loss != "deleted":
        database.write_bytes(backup.read_bytes())
    time.sleep(CHECK_SECONDS)
    for _ in range(4):  # Once for each of the server's threads.
        pages = [player.guess(), player.visitor.get("/"), player.visitor.get("/healthz")]
        assert [page.status for page in pages] == [503] * 3
    assert "was deleted or replaced" in server.output

    if loss == "deleted":
        server.stop()
        assert not database.exists()
        site.run("restore", backup)
        site.serve("--no-worker")
        assert player.stored() == []


@postgresql_only
def test_an_unreachable_database_gives_a_clear_page_and_the_site_recovers(site):
    site.serve()
    player, admin = Player(site), site.admin()
    path = start_big_run(admin)

    with unreachable(site.environment["DATABASE_URL"]):
        for page in [player.guess(), admin.get("/")]:
            assert (page.status, "out of reach" in page.text) == (503, True)
        assert admin.get("/healthz").status == 503
        latecomer = site.start("worker")
        assert latecomer.popen.wait() == 1
        assert latecomer.output.startswith("Gamesite cannot use its database")

    player.guess()
    assert player.stored() == player.acknowledged == [WRONG_GUESSES[1]]
    assert finishes(admin, path)
