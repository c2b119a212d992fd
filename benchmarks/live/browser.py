"""A browser's HTTP, cheap enough that hundreds of them leave the server its core."""

import asyncio
import gzip
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class BadAnswer(Exception):
    pass


class Answer(NamedTuple):
    text: str
    redirect: str
    new_address: str = ""  # Of a page that stays open.


class Browser:
    """Keeps cookies, and reuses its connections."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.host = f"127.0.0.1:{port}"
        self.requests = 0
        self._cookies: dict[str, str] = {}
        self._idle: list[Connection] = []

    @property
    def cookies(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())

    async def ask(
        self, path: str, form: Mapping[str, object] | None = None, *, htmx: bool = False
    ) -> Answer:
        self.requests += 1
        reader, writer = await self._connection()
        try:
            writer.write(self._request(path, form, htmx))
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
            headers = self._read_headers(lines)
            body = await reader.readexactly(int(headers["content-length"]))
        except BaseException:
            writer.close()  # As a browser does when it cancels a request.
            raise
        self._idle.append((reader, writer))
        text = (gzip.decompress(body) if "content-encoding" in headers else body).decode()
        if int(status.split()[1]) >= 400 or "notice error" in text:
            raise BadAnswer(f"{path} was refused: {status}")
        redirect = headers.get("location") or headers.get("hx-redirect", "")
        return Answer(text, redirect, headers.get("hx-replace-url", ""))

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> Connection:
        while self._idle:
            reader, writer = self._idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)

    def _request(self, path: str, form: Mapping[str, object] | None, htmx: bool) -> bytes:
        method, body = "GET", ""
        lines = [f"Host: {self.host}", f"Cookie: {self.cookies}", "Accept-Encoding: gzip"]
        if htmx:
            lines.append("HX-Request: true")
        if htmx and form is None:
            lines.append("Live-Update: true")
        if form is not None:
            method = "POST"
            body = urlencode({**form, "csrfmiddlewaretoken": self._cookies["csrftoken"]})
            lines.append("Content-Type: application/x-www-form-urlencoded")
            lines.append(f"Content-Length: {len(body)}")
        return "\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body]).encode()

    def _read_headers(self, lines: list[str]) -> dict[str, str]:
        headers = {}
        for line in lines:
            name, _, value = line.partition(":")
            headers[name.lower()] = value.strip()
            if name.lower() == "set-cookie":
                cookie, _, content = value.strip().partition(";")[0].partition("=")
                self._cookies[cookie] = content
        return headers
