"""The server's worker. It is a process of its own, so that a tournament does not slow the pages."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# -P and PYTHONPATH make it find this copy of the code, installed or not, in any working directory.
COMMAND = [sys.executable, "-P", "-m", "gamesite", "worker", "--child"]
RESTART_SECONDS = 2


@contextmanager
def child_worker() -> Iterator[None]:
    """The worker ends when its pipe closes: on leaving the block, or when this process dies."""
    read_end, write_end = os.pipe()
    stopping = threading.Event()
    supervisor = threading.Thread(target=_keep_running, args=[read_end, stopping], daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        os.close(write_end)
        supervisor.join()
        os.close(read_end)


def _keep_running(pipe: int, stopping: threading.Event) -> None:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    while True:
        subprocess.call(COMMAND, stdin=pipe, env=environment)
        if stopping.wait(RESTART_SECONDS):
            return
        print("The worker has died. Starting another.", file=sys.stderr)
