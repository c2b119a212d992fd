"""The site as an ASGI application: WebSockets go to the hub, and whole requests to Django."""

import asyncio
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote_from_bytes

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.utils import translation

from games.common.live.hub import Hub, Message, Receive, Send
from games.common.phrases import phrase, translated
from games.common.sizes import MAX_UPLOAD_MB
from gamesite.server.connections import Connection

THREADS = 4
QUICK_SECONDS = 0.05
MAX_BODY_BYTES = (MAX_UPLOAD_MB + 1) * 1024 * 1024
BODY_BYTES_IN_MEMORY = 512 * 1024
STALLED_SECONDS = 120
LINGER_SECONDS = 30

_ASCII = bytes(range(128))
_REASONS = {
    HTTPStatus.BAD_REQUEST: phrase("The upload was cut off."),
    HTTPStatus.REQUEST_TIMEOUT: phrase("The upload stalled. Go back and try again."),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: phrase(
        "That upload is too large: the limit is %(size)s MB. Go back and choose another.",
        size=MAX_UPLOAD_MB,
    ),
    HTTPStatus.SERVICE_UNAVAILABLE: phrase(
        "The server has no room for that upload. Try again later."
    ),
}

Answer = tuple[Message, Message]  # its head and its body


class Application:
    def __init__(self, django: WSGIHandler, hub: Hub) -> None:
        self._django = django
        self._hub = hub
        self._threads = ThreadPoolExecutor(THREADS)
        self._turn = asyncio.Lock()
        self._queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await self._hub(scope, receive, send)
        # Django gets the request only when all of it is here, so a slow upload holds no thread.
        with SpooledTemporaryFile(BODY_BYTES_IN_MEMORY) as body:
            try:
                if refusal := await _read_body(scope, receive, body):
                    return await _refuse(refusal, scope, receive, send)
                for message in await self._in_turn(scope, body):
                    await send(message)
            finally:
                Connection.answered(scope["client"])

    async def _in_turn(self, scope: Message, body: IO[bytes]) -> Answer:
        """Quick requests run one at a time, since threads that compete for Python waste CPU.

        A slow one goes on beside them. Pages, actions and live updates each have a queue, and
        take turns, so a class that sends many of one kind does not hold up the others.
        """
        async with self._queues[_kind(scope)]:
            async with self._turn:
                answer = asyncio.wrap_future(self._threads.submit(self._answer, scope, body))
                await asyncio.wait([answer], timeout=QUICK_SECONDS)
            if not answer.done():  # Or a queue of rather slow requests would fill every thread.
                await asyncio.wait([answer], timeout=2 * QUICK_SECONDS)
        return await answer

    def _answer(self, scope: Message, body: IO[bytes]) -> Answer:
        """The whole response at once: a slow download holds no thread, and threads switch once."""
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.encode(), text.strip().encode("latin-1")) for name, text in headers
            ]

        with closing(self._django(_environ(scope, body), start_response)) as response:  # type: ignore[arg-type]
            return start, {"type": "http.response.body", "body": b"".join(response)}


def _kind(scope: Message) -> str:
    if scope["method"] == "POST":
        return "action"
    return "update" if b"live-update" in dict(scope["headers"]) else "page"


def _environ(scope: Message, body: IO[bytes]) -> dict[str, Any]:
    """What Django reads of a WSGI environment."""
    environ: dict[str, Any] = {}
    for name, value in scope["headers"]:
        # WSGI cannot tell X_Forwarded_For from the X-Forwarded-For that a proxy vouches for.
        if b"_" not in name:
            key, text = f"HTTP_{name.decode().upper().replace('-', '_')}", value.decode("latin-1")
            separator = "; " if name == b"cookie" else ","
            environ[key] = environ[key] + separator + text if key in environ else text
    address, scheme = (scope["client"] or [""])[0], "http"
    if settings.PUBLIC_URL:
        # Limits must count the visitor's address, which is the last that the proxy added.
        address = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip() or address
        scheme = settings.PUBLIC_URL.partition(":")[0]
    length = body.tell()
    body.seek(0)
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": quote_from_bytes(scope["query_string"], _ASCII),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(length),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": address,
        "wsgi.url_scheme": scheme,
        "wsgi.input": body,
    }


async def _read_body(scope: Message, receive: Receive, body: IO[bytes]) -> HTTPStatus | None:
    """Returns the status with which to refuse it, if any."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > MAX_BODY_BYTES:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    while True:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                message = await receive()
        except TimeoutError:
            return HTTPStatus.REQUEST_TIMEOUT
        if message["type"] == "http.disconnect":
            return HTTPStatus.BAD_REQUEST
        try:
            body.write(message["body"])
        except OSError:  # The disk is full, or no more files can be opened.
            return HTTPStatus.SERVICE_UNAVAILABLE
        if body.tell() > MAX_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        if not message["more_body"]:
            return None


async def _refuse(status: HTTPStatus, scope: Message, receive: Receive, send: Send) -> None:
    request = WSGIRequest(_environ(scope, BytesIO()))
    with translation.override(translation.get_language_from_request(request)):
        text = f"{translated(_REASONS[status])}\n".encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(text)),
        (b"connection", b"close"),
    ]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text, "more_body": True})
    # A browser sends everything before it reads, and closing now would lose it the answer.
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})
