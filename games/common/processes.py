"""A pool of child processes, which run our functions so that this process only waits.

A child has low priority and none of our environment, and ends when we do. There is no queue: a
call takes an idle child or starts one, so callers decide how many run at once.
"""

import atexit
import os
import pickle
import subprocess
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import IO, Any, NoReturn, TypeVar, TypeVarTuple, cast

from games.common.pipes import private_pipes, receive, send

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
MAX_IDLE = CORES + 2
MAX_TRIES = 5
MAX_CALLS = 1000  # Then a child is replaced, so that no leak can add up.

_HEARTBEAT_SECONDS = 0.1
_PAUSE_SECONDS = 0.2  # before another try, times the number of failures
_NICENESS = 10
_WINDOWS_NEEDS = ("SYSTEMROOT", "PROCESSOR_ARCHITECTURE")

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Heartbeat = Callable[[], object]


class Lost(Exception):
    """A child has died, or could not start."""


def call(
    function: Callable[[*Arguments], Result],
    *arguments: *Arguments,
    heartbeat: Heartbeat = lambda: None,
) -> Result:
    """Returns or raises what the function does in a child. It must be safe to call again.

    Meanwhile this thread calls `heartbeat`, which may raise to end the child. Raises Lost.
    """
    [result] = retry(lambda: list(stream(_once, function, arguments, heartbeat=heartbeat)))
    return cast(Result, result)


def stream(
    function: Callable[[*Arguments], Iterable[Result]],
    *arguments: *Arguments,
    heartbeat: Heartbeat = lambda: None,
) -> Generator[Result, None, None]:
    """Like `call`, item by item, but with one try. Put all that uses the items in a `retry`."""
    with closing(_take()) as child:
        yield from child.run(pickle.dumps((function, arguments)), heartbeat)


def retry(work: Callable[[], Result]) -> Result:
    """Starts the work again when it loses a child, a few times. Raises Lost."""
    for failures in range(1, MAX_TRIES):
        with suppress(Lost):
            return work()
        time.sleep(failures * _PAUSE_SECONDS)
    return work()


class _Child:
    def __init__(self) -> None:
        self._process = _start()
        self._calls = 0
        self._is_busy = False
        # A thread reads them, because on Windows a pipe has no time-out.
        self._replies: Queue[tuple[str, Any]] = Queue(maxsize=16)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def run(self, request: bytes, heartbeat: Heartbeat) -> Generator[Any, None, None]:
        self._calls += 1
        self._is_busy = True
        with suppress(OSError):  # If it has died, the reader will say so.
            send(cast(IO[bytes], self._process.stdin), request)
        while True:
            heartbeat()
            try:
                kind, value = self._replies.get(timeout=_HEARTBEAT_SECONDS)
            except Empty:
                continue
            if kind == "item":
                yield pickle.loads(value)
            elif kind == "error":
                raise _rebuilt(*pickle.loads(value))
            elif kind == "lost":
                raise Lost("A process of ours was ended, perhaps for lack of memory.")
            else:
                self._is_busy = False
                return

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        """Back to the pool, if it finished its call well."""
        if self._is_busy or self._calls >= MAX_CALLS or len(_idle) >= MAX_IDLE:
            self.stop()
        else:
            _idle.append(self)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            cast(IO[bytes], self._process.stdin).close()
        while self._reader.is_alive():  # It may be waiting for room in the queue.
            with suppress(Empty):
                self._replies.get(timeout=0.01)

    def _read(self) -> None:
        with cast(IO[bytes], self._process.stdout) as pipe:
            while reply := receive(pipe):
                self._replies.put(reply)
        self._replies.put(("lost", b""))


_idle: deque[_Child] = deque()


def _take() -> _Child:
    with suppress(IndexError):
        while not (child := _idle.pop()).is_alive():
            child.stop()
        return child
    return _Child()


@atexit.register
def stop_idle() -> None:
    with suppress(IndexError):
        while True:
            _idle.pop().stop()


def _start() -> subprocess.Popen[bytes]:
    environment = {name: os.environ[name] for name in _WINDOWS_NEEDS if name in os.environ}
    try:
        return subprocess.Popen(
            # -P, or it would import from the working folder, where a user may have a `random.py`.
            [sys.executable, "-P", "-X", "utf8", "-m", __name__, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONPATH": str(Path(__file__).parents[2]), **environment},
            # Ctrl-C is ours to handle. In a new session, Linux would ignore the low priority.
            process_group=0,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
            | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise Lost(f"Could not start a process: {error.strerror}.") from error


def _rebuilt(
    kind: type[BaseException], args: tuple[Any, ...], fields: Any, cause: OSError | None
) -> BaseException:
    """Pickle would call `__init__` with the `args`, which not every exception takes."""
    error = kind.__new__(kind, *args)
    vars(error).update(fields)
    error.__cause__ = cause
    return error


def _once(function: Callable[..., object], arguments: tuple[Any, ...]) -> list[Any]:
    return [function(*arguments)]


def _serve() -> NoReturn:
    """The child's side."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    sys.path += sys.argv[1:]
    requests, replies = private_pipes()
    waiting: Queue[bytes] = Queue()
    Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    try:
        while True:
            _answer(waiting.get(), replies)
    finally:
        os._exit(1)


def _listen(requests: IO[bytes], waiting: Queue[bytes]) -> NoReturn:
    """A thread of its own, so that the child ends with its parent even during a call."""
    while request := receive(requests):
        waiting.put(request)
    os._exit(0)


def _answer(request: bytes, replies: IO[bytes]) -> None:
    try:
        function, arguments = pickle.loads(request)
        for item in function(*arguments):
            send(replies, ("item", pickle.dumps(item)))
    except BaseException as error:  # noqa: BLE001 (The parent raises it.)
        error.add_note(f"In the child process:\n{traceback.format_exc()}")
        # The cause tells a full disk, which is worth waiting out, from a failure that stays.
        cause = error.__cause__ if isinstance(error.__cause__, OSError) else None
        send(replies, ("error", pickle.dumps((type(error), error.args, vars(error), cause))))
    else:
        send(replies, ("end", b""))


if __name__ == "__main__":
    _serve()
