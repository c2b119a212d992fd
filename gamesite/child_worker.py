"""The server's worker. It is a process of its own, so that a tournament does not slow the pages."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# -P and PYTHONPATH make it find this very code, installed or not, in any working directory.
COMMAND = [sys.executable, "-P", "-m", "gamesite", "worker", "--child"]
RESTART_SECONDS = 2


@contextmanager
def child_worker() -> Iterator[None]:
    """The worker ends when its pipe closes: on leaving the block, or when this process dies."""
    their_end, our_end = os.pipe()
    leaving = threading.Event()
    keeper = threading.Thread(target=_keep_running, args=[their_end, leaving], daemon=True)
    keeper.start()
    try:
        yield
    finally:
        leaving.set()
        os.close(our_end)
        keeper.join()
        os.close(their_end)


def _keep_running(pipe: int, leaving: threading.Event) -> None:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    while True:
        subprocess.call(COMMAND, stdin=pipe, env=environment)
        if leaving.wait(RESTART_SECONDS):
            return
        print("The worker has died. Starting another.", file=sys.stderr)
