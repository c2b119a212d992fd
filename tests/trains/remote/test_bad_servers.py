"""xclients says what went wrong, and ends quietly, whatever the server does."""

import json
import socket

import pytest

from games.trains.input.writing import map_to_json
from games.trains.remote import client
from games.trains.remote.addresses import LOOPBACK
from tests.trains.remote.conftest import input_for
from tests.trains.scenery import LINE

ANN = input_for(("Ann", "Buy-Now"))
SETUP = json.dumps(["setup", [map_to_json(LINE), 45, ["red"]]]).encode()


@pytest.mark.parametrize(
    ("script", "report"),
    [
        (b"", "was disconnected before the tournament"),
        (b'["start", [true]] ["sta', "was disconnected after start"),
        (b"HTTP/1.1 400", "a call must be a JSON string, list or object"),
        (b'["\xff"]', "a call must be UTF-8"),
        (b'["' + b"a" * 1_100_000, "a call must be at most"),
        (b'["__init__", []]', "made no sense"),
        (b'["end", [1]]', "made no sense"),
        (b'["win", [true]]', "expected a call of start, setup or end"),
        (b'["setup", [{}, 45, []]]', 'the key "width" is missing'),
        (SETUP + b'["pick", [[["A", "B"]]]]', "expected a list of 5 destinations"),
        (SETUP + b'["more", [["pink"]]]', 'unknown colour "pink"'),
        (SETUP + b'["play", [null]]', "state: found null"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense(network, command, script, report):
    def serve():
        with network.listener.accept()[0] as connection:
            connection.sendall(script)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(65536):
                pass

    network.meanwhile(serve)
    status, out, err = command(f"xclients {network.port}", ANN)
    assert (status, out) == (0, "")
    assert report in err


@pytest.fixture
def deaf():
    """A port of our own on which nothing listens yet."""
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        yield reserved


def test_it_waits_for_a_server_that_is_late(network, command, deaf, monkeypatch):
    def serve():
        with deaf.accept()[0] as connection, connection.makefile("rb") as lines:
            connection.sendall(b'["end", [true]]')
            return list(lines)

    heard = []

    def come_up(_seconds):
        deaf.listen()
        heard.append(network.meanwhile(serve))

    monkeypatch.setattr(client.time, "sleep", come_up)
    assert command(f"xclients {deaf.getsockname()[1]}", ANN) == (0, "", "")
    assert heard[0].result() == [b'"Ann"\n', b'"void"\n']


def test_it_gives_up_if_there_is_no_server(command, deaf, monkeypatch):
    monkeypatch.setattr(client, "RETRY_SECONDS", 0.1)
    status, _, err = command(f"xclients {deaf.getsockname()[1]}", ANN)
    assert status == 2
    assert "Found no server at 127.0.0.1" in err
