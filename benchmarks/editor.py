"""A student's open editor, on a real server."""

import time
from collections.abc import Iterable
from contextlib import ExitStack
from queue import SimpleQueue
from threading import Thread

from benchmarks.visitor import Visitor

HTMX = {"HX-Request": "true"}
LIVE_UPDATE = HTMX | {"Live-Update": "true"}


class Editor:
    """`url` is that of its panel, and its actions are below it."""

    def __init__(self, student: Visitor, page: str, url: str, opened: ExitStack) -> None:
        self.student, self.url = student, url
        self._signals: SimpleQueue[str] = SimpleQueue()
        socket = opened.enter_context(student.watch(student.get(page)))
        Thread(target=self._listen, args=[socket], daemon=True).start()

    def _listen(self, socket: Iterable[str]) -> None:
        """Also between runs, since the server closes a socket that does not answer its pings."""
        for word in socket:
            self._signals.put(word)

    def run(self, source: str, action: str = "") -> float:
        """Seconds to the result. As a page does, it asks for its panel when its socket says so."""
        kind = action.removesuffix("/") or "version"
        start = time.perf_counter()
        page = self.student.post(self.url + action, HTMX, source=source)
        assert page.status == 200
        assert "data-refusal" not in page.text
        while f'id="doing-{kind}"' in page.text:
            self._signals.get(timeout=120)
            page = self.student.get(self.url, LIVE_UPDATE)
        return time.perf_counter() - start
