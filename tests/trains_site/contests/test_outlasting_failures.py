"""A failure of ours costs a round no result. These use a real server and worker."""

import sys
import time
from contextlib import suppress

import pytest

if sys.platform != "linux":
    pytest.skip("This needs Linux.", allow_module_level=True)

import resource

from benchmarks.rounds import Room, a_class, busy_child, children_of, lesson, start
from tests.databases import sqlite_only
from tests.servers import wait_for


def test_a_round_outlasts_a_killed_child_while_another_room_tries_its_bots(site):
    worker = start(site)
    room = Room(site, a_class(4))
    assert lesson(site, worker, room, deals=2, seed=1).unscored == 0
    through_the_kill = room.scores()
    room.play_round(deals=2, seed=1)
    assert room.scores() == through_the_kill


def lift_the_limit_of_children(worker):
    """Unlike a full disk, it would stay with a new child, and count its files in memory too."""
    for child in children_of(worker.popen.pid):
        with suppress(ProcessLookupError):
            resource.prlimit(child, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@sqlite_only
def test_a_round_goes_on_once_a_full_disk_has_room_again(site):
    worker = start(site)
    room = Room(site, a_class(2))
    room.start_round(deals=10)
    wait_for(lambda: busy_child(worker.popen.pid))
    unlimited = resource.RLIM_INFINITY

    resource.prlimit(worker.popen.pid, resource.RLIMIT_FSIZE, (1024, unlimited))
    until = time.monotonic() + 8  # The worker cannot even write its log, so nothing shows.
    while time.monotonic() < until:
        lift_the_limit_of_children(worker)
        time.sleep(0.02)
    assert not room.scores()
    resource.prlimit(worker.popen.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    lift_the_limit_of_children(worker)
    assert all(wait_for(room.scores))
