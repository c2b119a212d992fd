"""Real `gamesite` processes, and a visitor who talks to one over HTTP."""

import html
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from http.cookiejar import CookieJar
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets.sync.client import ClientConnection, connect

from tests.databases import new_database

ROOT = Path(__file__).parent.parent
GAMESITE = (sys.executable, str(ROOT / "manage.py"))
PASSWORD = "correct horse"


def wait_for(find, seconds=60):
    """What `find` returns, once that is something."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


class Process:
    def __init__(self, command, environment):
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
    def output(self):
        return self._log.read_text()

    def wait_for_output(self, pattern):
        def find():
            is_running = self.popen.poll() is None
            found = re.search(pattern, self.output)
            assert found or is_running, self.output
            return found

        return wait_for(find)

    def cpu_seconds(self):
        """Without its children. Needs Linux."""
        fields = Path(f"/proc/{self.popen.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(timeout=30)


class Site:
    """A data folder, and the processes that have been started on it."""

    def __init__(self, folder, command=GAMESITE):
        self.folder = Path(folder)
        self.command = command
        self.environment = {"GAMESITE_DATA_DIR": str(folder), "GAMESITE_ADMIN_PASSWORD": PASSWORD}
        self.processes = []
        self.port = "0"

    def __enter__(self):
        self._database = new_database()
        self.environment |= self._database.__enter__()
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.stop()
        self._database.__exit__(None, None, None)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, *arguments):
        self.processes.append(Process([*self.command, *arguments], self.environment))
        return self.processes[-1]

    def run(self, *arguments):
        """What a command prints by the time that it ends."""
        process = self.start(*arguments)
        process.popen.wait()
        return process.output

    def serve(self, *options):
        """Starts the server: on a free port at first, and on the same one after that."""
        if not self.folder.exists() and "DATABASE_URL" not in self.environment:
            shutil.copytree(_prepared_folder(), self.folder)
        return self.serve_as_it_is(*options)

    def serve_as_it_is(self, *options):
        """As `serve`, but a new site starts from nothing, which takes twice as long."""
        server = self.start("serve", "--port", self.port, *options)
        self.port = server.wait_for_output(r"running at http://\S+:(\d+)/")[1]
        return server

    def visitor(self):
        return Visitor(self.url)

    def admin(self):
        visitor = self.visitor()
        visitor.post("/accounts/login/", username="admin", password=PASSWORD)
        return visitor


@cache
def _prepared_folder():
    """What the first start leaves in a data folder: the tables, the sample and the admin."""
    with Site(tempfile.mkdtemp(dir=os.environ["GAMESITE_DATA_DIR"])) as site:
        site.serve_as_it_is("--no-worker")
    return site.folder


class PageSocket(ClientConnection):
    """Answers the hub's pings while it is read, as a page does."""

    def recv(self, timeout=None):
        while (word := super().recv(timeout)) == "ping":
            self.send("pong")
        return word


class Page(NamedTuple):
    status: int
    path: str
    content: bytes

    @property
    def text(self):
        return self.content.decode(errors="replace")

    def json(self):
        return json.loads(self.text)


class Visitor:
    """Keeps cookies, follows redirects and sends the CSRF token, as a browser does."""

    def __init__(self, url, tls=None):
        self.url = url
        self._tls = tls
        self._cookies = CookieJar()
        self._opener = build_opener(
            ProxyHandler({}), HTTPSHandler(context=tls), HTTPCookieProcessor(self._cookies)
        )
        self.get("/accounts/login/")

    def cookie(self, name):
        return next(cookie for cookie in self._cookies if cookie.name.startswith(name))

    def get(self, path, headers=()):
        return self._open(Request(self.url + path, headers=dict(headers)))

    def post(self, path, more_headers=(), /, **fields):
        """Values that are bytes go as files."""
        for name, value in fields.items():
            if isinstance(value, bytes):
                fields[name] = SimpleUploadedFile(f"{name}.json", value)
        token = self.cookie("csrftoken").value
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": token, "Origin": self.url}
        headers.update(more_headers)
        return self._open(Request(self.url + path, encode_multipart(BOUNDARY, fields), headers))

    def watch(self, page, origin=None):
        """The WebSocket that a browser would open on that page."""
        tickets = [html.unescape(each) for each in re.findall('data-ticket="(.+?)"', page.text)]
        url = f"ws{self.url.removeprefix('http')}/live/?{urlencode({'ticket': tickets}, True)}"
        origin = origin or self.url
        return connect(url, origin=origin, ssl=self._tls, proxy=None, create_connection=PageSocket)

    def _open(self, request):
        try:
            response = self._opener.open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            return Page(response.status, response.url.removeprefix(self.url), response.read())
