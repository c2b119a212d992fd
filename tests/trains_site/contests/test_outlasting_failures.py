"""A failure of ours costs a round no result. These use a real server and worker."""

import sys
import time

import pytest

if sys.platform != "linux":
    pytest.skip("This needs Linux.", allow_module_level=True)

import resource

from benchmarks.rounds import Room, a_class, busy_child, lesson, start
from tests.databases import sqlite_only
from tests.servers import wait_for


def test_a_round_outlasts_a_killed_child_while_another_room_tries_its_bots(site):
    worker = start(site)
    room = Room(site, a_class(4))
    assert lesson(site, worker, room, deals=2, seed=1).unscored == 0
    through_the_kill = room.scores()
    room.play_round(deals=2, seed=1)
    assert room.scores() == through_the_kill


@sqlite_only
def test_a_round_goes_on_once_a_full_disk_has_room_again(site):
    worker = start(site)
    room = Room(site, a_class(2))
    room.start_round(deals=10)
    wait_for(lambda: busy_child(worker.popen.pid))
    unlimited = resource.RLIM_INFINITY

    resource.prlimit(worker.popen.pid, resource.RLIMIT_FSIZE, (1024, unlimited))
    time.sleep(8)  # The worker cannot even write its log, so there is nothing to wait for.
    assert not room.scores()
    resource.prlimit(worker.popen.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert all(wait_for(room.scores))
