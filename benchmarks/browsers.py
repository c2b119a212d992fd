"""Stand-ins for browsers, cheap enough that 200 of them leave the server its core."""

import re
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from random import Random
from threading import Event, Thread
from urllib.parse import urlencode

from games.tic_tac_toe.rules import Board

POLL_SECONDS = 1
THINKING_SECONDS = 1  # On average, so that each of a pair moves about every four seconds.


@dataclass
class Log:
    seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Browser:
    """One kept-alive connection, with cookies."""

    def __init__(self, port: int) -> None:
        self.log = Log()
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._cookies: dict[str, str] = {}
        self.ask("/tic-tac-toe/")

    def ask(self, path: str, form: dict[str, object] | None = None, *, htmx: bool = False) -> str:
        """The page, or the address that the answer redirects to."""
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self._cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self._cookies.get("csrftoken", ""),
            "HX-Request": str(htmx).lower(),
        }
        start = time.perf_counter()
        self._connection.request(
            "GET" if form is None else "POST", path, urlencode(form or {}), headers
        )
        response = self._connection.getresponse()
        text = response.read().decode()
        self.log.seconds.append(time.perf_counter() - start)
        if response.status >= 400 or "notice error" in text:
            self.log.errors.append(f"{response.status} for {path}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self._cookies[name] = value
        return response.getheader("Location") or response.getheader("HX-Redirect") or text


class Pair:
    """Two friends who play Tic-Tac-Toe by link, and then a rematch, and so on."""

    def __init__(self, port: int, seed: int) -> None:
        self.browsers = [Browser(port), Browser(port)]  # X first
        self._random = Random(seed)
        form: dict[str, object] = {"opponent": "friend", "name": "Ann", "mark": "X"}
        self._game = self.browsers[0].ask("/tic-tac-toe/", form)
        self.browsers[1].ask(f"{self._game}join/", {"name": "Bob"})
        self.acknowledged = {self._game: Board()}  # by the game's address
        self._versions: dict[Browser, str] = {}

    def play(self, stop: Event) -> Thread:
        thread = Thread(target=self._play_until, args=[stop], daemon=True)
        thread.start()
        return thread

    def _play_until(self, stop: Event) -> None:
        due = time.monotonic() + self._random.random() * POLL_SECONDS
        while not stop.wait(due - time.monotonic()):
            due += POLL_SECONDS
            try:
                for browser in self.browsers:
                    self._see(browser, f"{self._game}?version={self._versions.get(browser)}")
                if self._random.random() < POLL_SECONDS / (POLL_SECONDS + THINKING_SECONDS):
                    self._move()
            except (OSError, HTTPException) as error:
                self.browsers[0].log.errors.append(repr(error))

    def _move(self) -> None:
        board = self.acknowledged[self._game]
        if board.outcome:
            self._game = self.browsers[0].ask(f"{self._game}rematch/", {})
            self.acknowledged[self._game] = Board()
            self.browsers.reverse()
            self._versions.clear()
            return
        mover, cell = self.browsers[len(board.moves) % 2], self._random.choice(board.legal_moves)
        self._see(mover, f"{self._game}move/", {"cell": cell, "version": self._versions[mover]})
        self.acknowledged[self._game] = board.play(cell)

    def _see(self, browser: Browser, path: str, form: dict[str, object] | None = None) -> None:
        if found := re.search(r'name="version" value="(\d+)"', browser.ask(path, form, htmx=True)):
            self._versions[browser] = found[1]
