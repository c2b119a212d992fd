"""Real `gamesite` processes."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Self, TypeVar

from benchmarks.environment import ROOT, new_database
from benchmarks.visitor import Visitor

T = TypeVar("T")

GAMESITE = (sys.executable, str(ROOT / "manage.py"))
PASSWORD = "correct horse"


def wait_for(find: Callable[[], T | None], seconds: float = 60) -> T:
    """What `find` returns, once that is something."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.05)
    return found


class Process:
    def __init__(self, command: Sequence[str], environment: dict[str, str]) -> None:
        descriptor, name = tempfile.mkstemp(dir=os.environ["GAMESITE_DATA_DIR"])
        self._log = Path(name)
        self.popen = subprocess.Popen(
            command,
            env=os.environ | environment,
            cwd=self._log.parent,
            stdin=subprocess.DEVNULL,
            stdout=descriptor,
            stderr=descriptor,
            start_new_session=True,  # So that a test can kill it with all its children.
        )
        os.close(descriptor)

    @property
    def output(self) -> str:
        return self._log.read_text()

    def wait_for_output(self, pattern: str) -> re.Match[str]:
        def find() -> re.Match[str] | None:
            is_running = self.popen.poll() is None
            found = re.search(pattern, self.output)
            assert found or is_running, self.output
            return found

        return wait_for(find)

    def cpu_seconds(self) -> float:
        """Without its children. Needs Linux."""
        fields = Path(f"/proc/{self.popen.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    def stop(self) -> int:
        self.popen.terminate()
        return self.popen.wait(timeout=30)


class Site:
    """A data folder, and the processes that have been started on it."""

    def __init__(self, folder: str | Path, command: Sequence[str] = GAMESITE) -> None:
        self.folder = Path(folder)
        self.command = command
        self.environment = {"GAMESITE_DATA_DIR": str(folder), "GAMESITE_ADMIN_PASSWORD": PASSWORD}
        self.processes: list[Process] = []
        self.port = "0"

    def __enter__(self) -> Self:
        self._database = new_database()
        self.environment |= self._database.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        for process in self.processes:
            process.stop()
        self._database.__exit__(None, None, None)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self, *arguments: str) -> Process:
        self.processes.append(Process([*self.command, *arguments], self.environment))
        return self.processes[-1]

    def start_worker(self, cores: Sequence[int]) -> Process:
        """One that has only these cores, as if they were its machine. Needs Linux."""
        pinned = ["taskset", "--cpu-list", ",".join(map(str, cores)), *self.command, "worker"]
        self.processes.append(worker := Process(pinned, self.environment))
        worker.wait_for_output("is running")
        return worker

    def run(self, *arguments: str) -> str:
        """What a command prints by the time that it ends."""
        process = self.start(*arguments)
        process.popen.wait()
        return process.output

    def serve(self, *options: str) -> Process:
        """Starts the server: on a free port at first, and on the same one after that."""
        if not self.folder.exists() and "DATABASE_URL" not in self.environment:
            shutil.copytree(_prepared_folder(), self.folder)
        return self.serve_as_it_is(*options)

    def serve_as_it_is(self, *options: str) -> Process:
        """As `serve`, but a new site starts from nothing, which takes twice as long."""
        server = self.start("serve", "--port", self.port, *options)
        self.port = server.wait_for_output(r"running at http://\S+:(\d+)/")[1]
        return server

    def visitor(self) -> Visitor:
        return Visitor(self.url)

    def admin(self) -> Visitor:
        visitor = self.visitor()
        visitor.post("/accounts/login/", username="admin", password=PASSWORD)
        return visitor


@contextmanager
def new_site() -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        yield site


@cache
def _prepared_folder() -> Path:
    """What the first start leaves in a data folder: the tables, the sample and the admin."""
    with Site(tempfile.mkdtemp(dir=os.environ["GAMESITE_DATA_DIR"])) as site:
        site.serve_as_it_is("--no-worker")
    return site.folder
