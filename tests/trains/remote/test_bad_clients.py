"""A client that misbehaves is out, with its reason, and nobody else is."""

import json
import socket
import time

import pytest

from games.trains.input.writing import map_to_json
from games.trains.player import TimedOut
from games.trains.remote import wire
from games.trains.remote.proxy import ProxyPlayer
from games.trains.remote.wire import Wire
from tests.trains.remote.conftest import input_for
from tests.trains.scenery import LINE, REDS

MAP = json.dumps(map_to_json(LINE)).encode()
# Whatever is sent unasked is read as the next answer, so a whole script can go at once.
SEATED = MAP + b'"void"'
PICKED = SEATED + b'[["A","B"],["C","A"],["A","D"]]'


@pytest.fixture
def verdict(network, capsys):
    """Plays Bad, who is already connected, against two honest clients, and gives the story."""

    def play(timeout=10):
        network.clients(input_for(("Ann", "Buy-Now"), ("Bob", "Buy-Now")))
        winners, misbehavers = network.serve(expecting=3, timeout=timeout)
        assert winners
        assert misbehavers == ["Bad"]
        return capsys.readouterr().err

    return play


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (b"hello\n", "“hello”. An answer must be a JSON string, list or object."),
        (b"null", "An answer must be a JSON string, list or object."),
        (b"{'width': 3", "An answer must be JSON."),
        (b"[1,,2]", "An answer must be JSON, which breaks at character 4."),
        (b'"\xff\xfe"', r"“" r'"\xff\xfe"' "”. An answer must be UTF-8."),
        (b'"\x1b[2J', r"\u001b[2J”. An answer must be JSON, which has no line break"),
        (b"[" * 5000, "at most 32 levels of nesting"),
        (b"[" + b"9" * 5000 + b"]", "shorter numbers"),
        (b'"void"', 'found "void"; expected an object with "width"'),
        (MAP.replace(b"800", b'"800"', 1), "the exact format has 800"),
        (MAP + b'"ok"', 'when dealt the opening hand: “"ok"”'),
        (SEATED + b'[["A","B"]]', "expected a list of 3 destinations"),
        (SEATED + b'[["A","B"],["A","C"],["Y","Z"]]', "out of those it was offered"),
        (SEATED + b'[["A","B"],["B","A"],["A","C"]]', "three different destinations"),
        (PICKED + b'["A","B","RED",5]', 'the exact format has "red"'),
        (PICKED + b'["A","Z","red",3]', "a connection that is on the map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_answer(network, verdict, script, reason):
    network.connect(b'"Bad"' + script)
    assert reason in verdict()


@pytest.mark.parametrize("opening", [b'"', b"[", b""], ids=["string", "list", "white space"])
def test_an_endless_message(network, verdict, opening):
    def flood(connection):
        while True:
            connection.sendall(b" " * 65536)

    network.meanwhile(flood, network.connect(b'"Bad"' + opening))
    assert f"An answer must be at most {wire.MAX_MESSAGE_BYTES:,} bytes." in verdict()


def test_a_byte_at_a_time_does_not_stop_the_clock(network, verdict):
    def drip(connection):
        for byte in MAP:
            connection.sendall(bytes([byte]))
            time.sleep(0.1)

    network.meanwhile(drip, network.connect(b'"Bad"'))
    assert "ran out of time when asked for a map, having sent only “{" in verdict(timeout=0.5)


def test_closing_in_the_middle_of_an_answer(network, verdict):
    network.connect(b'"Bad"' + PICKED + b'"more ca').shutdown(socket.SHUT_WR)
    assert 'crashed on its turn: “the connection closed after "more ca”' in verdict()


def test_a_client_that_stops_reading(network):
    network.connect(b'"void"').setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection, _ = network.listener.accept()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    with pytest.raises(TimedOut):
        (player := ProxyPlayer(Wire(connection), 0.1)).more(REDS * 400)
    player.close()
    assert connection.fileno() == -1


def test_an_answer_that_has_arrived_counts_however_busy_the_server_was(network, monkeypatch):
    network.connect(b" " * 40_000 + b'"void"')
    end = Wire(network.listener.accept()[0])
    hours = iter(range(0, 10**9, 3600))
    with end.socket, monkeypatch.context() as patch:
        patch.setattr(wire.time, "monotonic", lambda: next(hours))
        assert end.receive(2) == "void"
