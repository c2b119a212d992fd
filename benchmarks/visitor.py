"""A visitor who talks to a real server over HTTP."""

import html
import json
import re
from collections.abc import Iterable, Mapping
from http.cookiejar import Cookie, CookieJar
from ssl import SSLContext
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets import Origin
from websockets.sync.client import ClientConnection, connect

Headers = Mapping[str, str] | Iterable[tuple[str, str]]


class PageSocket(ClientConnection):
    """Answers the hub's pings while it is read, as a page does."""

    def recv(self, timeout: float | None = None, decode: bool | None = None) -> Any:
        while (word := super().recv(timeout, decode)) == "ping":
            self.send("pong")
        return word


class Page(NamedTuple):
    status: int
    path: str
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode(errors="replace")

    def json(self) -> Any:
        return json.loads(self.text)


class Visitor:
    """Keeps cookies, follows redirects and sends the CSRF token, as a browser does."""

    def __init__(self, url: str, tls: SSLContext | None = None) -> None:
        self.url = url
        self._tls = tls
        self._cookies = CookieJar()
        self._opener = build_opener(
            ProxyHandler({}), HTTPSHandler(context=tls), HTTPCookieProcessor(self._cookies)
        )
        self.get("/accounts/login/")

    def cookie(self, name: str) -> Cookie:
        return next(cookie for cookie in self._cookies if cookie.name.startswith(name))

    def get(self, path: str, headers: Headers = ()) -> Page:
        return self._open(Request(self.url + path, headers=dict(headers)))

    def post(self, path: str, more_headers: Headers = (), /, **fields: Any) -> Page:
        """Values that are bytes go as files."""
        for name, value in fields.items():
            if isinstance(value, bytes):
                fields[name] = SimpleUploadedFile(f"{name}.json", value)
        token = str(self.cookie("csrftoken").value)
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": token, "Origin": self.url}
        headers.update(more_headers)
        return self._open(Request(self.url + path, encode_multipart(BOUNDARY, fields), headers))

    def watch(self, page: Page, origin: str | None = None) -> Any:
        """The WebSocket that a browser would open on that page."""
        tickets = [html.unescape(each) for each in re.findall('data-ticket="(.+?)"', page.text)]
        url = f"ws{self.url.removeprefix('http')}/live/?{urlencode({'ticket': tickets}, True)}"
        own = Origin(origin or self.url)
        return connect(url, origin=own, ssl=self._tls, proxy=None, create_connection=PageSocket)

    def _open(self, request: Request) -> Page:
        try:
            response = self._opener.open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            return Page(response.status, response.url.removeprefix(self.url), response.read())
