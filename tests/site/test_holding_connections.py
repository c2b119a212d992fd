"""Many connections, slow ones and huge ones, against a real server."""

import signal
import socket
import struct
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed

from gamesite.server.application import MAX_BODY_BYTES, THREADS
from gamesite.server.connections import MAX_HEAD_BYTES, OWN_FILES
from tests.servers import GAMESITE, ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="This needs ulimit or signals.")

MEGABYTE = bytes(1024 * 1024)
UNFINISHED_HEAD = b"GET /static/site/base.css HTTP/1.1\r\nHost: localhost\r\n"
UNFINISHED_UPLOAD = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000\r\n\r\nsome"

IMPATIENT = f"""
import os, sys, django
sys.path.insert(0, {str(ROOT)!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "gamesite.settings"
django.setup()
from gamesite import cli, server
server.IDLE_SECONDS = server.connections.HEAD_SECONDS = server.application.STALLED_SECONDS = 1
cli.main()
"""


@pytest.fixture
def connect():
    """Opens a connection and sends some bytes. It is closed after the test."""
    with ExitStack() as opened:

        def connect(site, data):
            connection = socket.create_connection(("127.0.0.1", int(site.port)), timeout=30)
            opened.enter_context(connection).sendall(data)
            return connection

        yield connect


def answer(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return response.status, response.read().decode()


def finish(connection):
    connection.sendall(b"\r\n")
    return answer(connection)[0]


def serve_with_ulimit(site, limit):
    site.command = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *GAMESITE]
    return site.serve("--no-worker")


@posix_only
def test_the_server_raises_a_macs_limit_on_open_files(site, connect):
    serve_with_ulimit(site, "-Sn 256")
    connections = [connect(site, UNFINISHED_HEAD) for _ in range(300)]
    assert {finish(each) for each in connections} == {200}


@posix_only
def test_past_a_hard_limit_connections_are_turned_away_until_there_is_room(site, connect):
    server = serve_with_ulimit(site, f"-n {OWN_FILES + 20}")
    held = [connect(site, UNFINISHED_HEAD) for _ in range(20)]
    rush = [connect(site, b"") for _ in range(200)]
    [(status, text)] = {answer(each) for each in rush}
    assert (status, text[:16]) == (503, "Gamesite is full")
    assert answer(connect(site, UNFINISHED_HEAD + b"\r\n")) == (status, text)

    assert {finish(each) for each in held} == {200}
    assert site.visitor().get("/").status == 200  # An idle connection makes room.
    assert server.output.count("\n") == 1


def test_visitors_who_leave_while_connecting_stop_nothing(running_site, connect):
    for data in [b"", UNFINISHED_HEAD, UNFINISHED_UPLOAD] * 10:
        with connect(running_site, data) as connection:  # Closing it will reset it.
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert running_site.visitor().get("/healthz").status == 200


def test_slow_uploads_hold_no_thread(running_site, connect):
    uploads = [connect(running_site, UNFINISHED_UPLOAD) for _ in range(THREADS * 3)]
    assert running_site.visitor().get("/healthz").status == 200
    for upload in uploads:
        upload.sendall(bytes(996))
        assert answer(upload)[0] == 403  # Django has it, and misses the CSRF token.


def test_a_huge_upload_is_refused_before_it_is_read(running_site, connect):
    head = UNFINISHED_UPLOAD.replace(b"1000", b"%d" % (MAX_BODY_BYTES + 1))
    assert answer(connect(running_site, head))[0] == 413


@pytest.mark.parametrize("is_chunked", [False, True])
def test_one_who_sends_all_of_a_huge_upload_before_reading_sees_why(running_site, is_chunked):
    megabytes = MAX_BODY_BYTES // len(MEGABYTE) + 30
    length = {} if is_chunked else {"Content-Length": str(megabytes * len(MEGABYTE))}
    with closing(HTTPConnection("127.0.0.1", int(running_site.port), timeout=30)) as connection:
        connection.request("POST", "/tournaments/open/", [MEGABYTE] * megabytes, length)
        response = connection.getresponse()
        assert response.status == 413
        assert "the limit is 64 MB" in response.read().decode()


def test_the_server_does_not_wait_for_ever(site, connect):
    site.serve("--no-worker").stop()
    site.command = [sys.executable, "-c", IMPATIENT]
    site.serve("--no-worker")
    silent, slow, stalled = (connect(site, x) for x in (b"", UNFINISHED_HEAD, UNFINISHED_UPLOAD))
    idle, slow_again = connect(site, UNFINISHED_HEAD), connect(site, UNFINISHED_HEAD)
    assert finish(idle) == finish(slow_again) == 200
    slow_again.sendall(UNFINISHED_HEAD)
    assert answer(stalled)[0] == 408
    assert [each.recv(1) for each in (silent, slow, idle, slow_again)] == [b""] * 4


@posix_only
def test_sockets_count_as_connections_and_an_upload_never_makes_room(site, connect):
    serve_with_ulimit(site, f"-n {OWN_FILES + 4}")
    ann = site.visitor()
    game = ann.post("/bulls-and-cows/", secret="4271")
    with ann.watch(game), ann.watch(game):
        uploads = [connect(site, UNFINISHED_UPLOAD) for _ in range(2)]
        assert answer(connect(site, b""))[0] == 503
        for upload in uploads:
            upload.sendall(bytes(996))
            assert answer(upload)[0] == 403


def test_endless_headers_are_refused(running_site, connect):
    connection = connect(running_site, UNFINISHED_HEAD + b"Cookie: " + b"a" * MAX_HEAD_BYTES)
    assert answer(connection) == (400, "The request's headers are too long.")


@posix_only
def test_ctrl_c_waits_for_no_socket_or_upload_and_says_nothing(site, connect):
    server = site.serve("--no-worker")
    ann = site.visitor()
    game = ann.post("/bulls-and-cows/", secret="4271")
    connect(site, UNFINISHED_HEAD)
    connect(site, UNFINISHED_UPLOAD)
    with ann.watch(game) as live:
        server.popen.send_signal(signal.SIGINT)
        with pytest.raises(ConnectionClosed, match="service restart"):
            list(live)
    assert server.popen.wait(timeout=30) == 0
    assert server.output.count("\n") == 1  # Had it waited in vain, it would have said so.
