"""The pool of child processes. They import this module, for the functions that they run."""

import errno
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from games.common import processes


@pytest.fixture(autouse=True)
def fresh_pool(monkeypatch):
    monkeypatch.setattr(processes, "_PAUSE_SECONDS", 0)
    processes.stop_idle()
    yield
    processes.stop_idle()


def count_and_die_once(mark):
    yield from (1, 2)
    if not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    yield 3


class Refused(BaseException):
    def __init__(self):
        super().__init__("Not today")


def refuse():
    raise Refused


def meet(folder, count):
    (folder / str(os.getpid())).touch()
    while len(list(folder.iterdir())) < count:
        time.sleep(0.01)


def test_a_child_is_used_again_until_it_has_done_its_share(monkeypatch):
    monkeypatch.setattr(processes, "MAX_CALLS", 2)
    first, second, third = (processes.call(os.getpid) for _ in range(3))
    assert os.getpid() != first == second != third


def test_a_child_has_low_priority_and_none_of_our_environment(monkeypatch):
    monkeypatch.setenv("A_SECRET", "hidden")
    assert processes.call(os.getenv, "A_SECRET") is None
    assert processes.call(os.nice, 0) == min(os.nice(0) + 10, 19)


def test_an_exception_comes_back_and_printing_does_no_harm():
    assert processes.call(os.write, 1, b"noise") == 5
    with pytest.raises(Refused, match="Not today"):
        processes.call(refuse)
    with pytest.raises(FileNotFoundError) as raised:
        processes.call(os.stat, "")
    assert raised.value.errno == errno.ENOENT


def fail_on_a_full_disk():
    raise RuntimeError("It cannot be built.") from OSError(errno.ENOSPC, "No space left")


def test_an_exception_keeps_the_system_error_behind_it():
    with pytest.raises(RuntimeError) as raised:
        processes.call(fail_on_a_full_disk)
    assert raised.value.__cause__.errno == errno.ENOSPC


def test_no_call_waits_for_another(tmp_path):
    count = processes.CORES + 1
    with ThreadPoolExecutor(count) as threads:
        list(threads.map(lambda _: processes.call(meet, tmp_path, count), range(count)))
    assert len(list(tmp_path.iterdir())) == count


def test_a_killed_child_is_replaced_and_the_work_starts_again(tmp_path):
    os.kill(child := processes.call(os.getpid), signal.SIGKILL)
    assert processes.call(os.getpid) != child
    seen = []
    processes.retry(lambda: seen.extend(processes.stream(count_and_die_once, tmp_path / "mark")))
    assert seen == [1, 2, 1, 2, 3]


def test_it_gives_up_on_a_call_that_kills_every_child():
    with pytest.raises(processes.Lost, match="was ended"):
        processes.call(os._exit, 1)


def test_it_says_why_no_child_can_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with pytest.raises(processes.Lost, match="Could not start a process: No such file"):
        processes.call(os.getpid)


def test_the_heartbeat_goes_on_and_can_end_the_child():
    child, beats = processes.call(os.getpid), iter(range(3))
    with pytest.raises(LookupError):
        processes.call(time.sleep, 3600, heartbeat=lambda: [0, 0][next(beats)])
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def announce_and_sleep():
    print("asleep", flush=True)
    time.sleep(3600)


def test_a_busy_child_ends_with_its_parent():
    program = f"import {__name__} as t; t.processes.call(t.announce_and_sleep)"
    line, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    with subprocess.Popen(line, cwd=root, stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline() == b"asleep\n"
        parent.kill()
        assert parent.stderr.read() == b""  # The pipe ends only when the child has.
