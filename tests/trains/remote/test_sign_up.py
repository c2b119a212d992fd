"""Who gets into a tournament over the network, under which name, and when it starts."""

from pathlib import Path

import pytest

from games.trains.remote import lobby
from games.trains.remote.lobby import Lobby
from tests.trains.remote.conftest import TIMEOUT


@pytest.fixture
def sign_up(network):
    def run(seconds=0.01, hear=lambda line: None):
        said = []
        with Lobby(network.listener, lambda line: (said.append(line), hear(line))) as entrance:
            return list(entrance.sign_up(seconds)), "\n".join(said)

    return run


def connect_all(network, count):
    names = [f"P{number}" for number in range(count)]
    for name in names:
        network.connect(f'"{name}"'.encode())
    return names


@pytest.mark.parametrize(("count", "waits_again"), [(2, True), (4, True), (5, False), (49, False)])
def test_five_players_need_no_second_wait(network, sign_up, count, waits_again):
    expected = connect_all(network, count)
    names, said = sign_up()
    assert names == expected
    assert ("s more" in said) == waits_again


def test_five_players_do_not_end_the_second_wait(network, sign_up):
    def hear(line):
        if "s more" in line:
            connect_all(network, 5)
        elif "(5)" in line:
            network.connect(b'"Late"')

    assert sign_up(0.3, hear)[0][5:] == ["Late"]


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_players(network, count):
    connect_all(network, count)
    assert network.serve(wait=0.01) == [[], []]


def test_the_fiftieth_ends_the_wait(network, sign_up):
    expected = connect_all(network, 55)[:50]
    assert sign_up(86_400)[0] == expected


def test_a_slow_name_holds_nobody_up_and_keeps_its_age(network, sign_up):
    slow = network.connect(b'"Sl')
    network.connect(b'"Quick"')
    names, _ = sign_up(0.1, lambda line: "Quick" in line and slow.sendall(b'ow"'))
    assert names == ["Slow", "Quick"]


def test_a_name_that_is_taken_gets_a_suffix(network, sign_up):
    for name in (b'"Ann"', b'"Ann"', b'"Ann 3"', b'"Ann"'):
        network.connect(name)
    assert sign_up()[0] == ["Ann", "Ann 2", "Ann 3", "Ann 4"]


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (b"", "no name before sign-up closed"),
        (b"Ann\n", "a name must be a JSON string"),
        (b'"\xff"', "a name must be UTF-8"),
        (b'["Ann"]', "expected a name"),
        (b'""', "1 to 50 characters"),
        (b'"' + b"a" * 51 + b'"', "1 to 50 characters"),
        (b'"' + b"a" * 20_000, "at most 16,384 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_client_without_a_name_does_not_count(network, sign_up, sent, reason):
    network.connect(sent)
    network.connect(b" " * 5000 + f'"{"é" * 50}"'.encode())
    network.connect(b'"Bob"')
    names, said = sign_up()
    assert names == ["é" * 50, "Bob"]
    assert reason in said


def test_a_silent_client_is_dropped_when_its_time_is_up(network, sign_up, monkeypatch):
    monkeypatch.setattr(lobby, "NAME_SECONDS", 0.05)
    silent = network.connect()
    names, _ = sign_up(TIMEOUT, lambda line: "no name within" in line and connect_all(network, 50))
    assert len(names) == 50
    assert silent.recv(1) == b""


def test_a_flood_of_silent_connections_keeps_nobody_out(network, sign_up, monkeypatch):
    monkeypatch.setattr(lobby, "_room_for_nameless", lambda: 40)
    for name in (b'"Ann"', b'"Bob"'):
        network.connect(name)
        for _ in range(55):
            network.connect()
    names, said = sign_up()
    assert names == ["Ann", "Bob"]
    assert said.count("too many silent connections") == 20


@pytest.mark.parametrize("strict", [False, True])
def test_a_strict_server_drops_a_name_that_is_not_all_letters(network, capsys, strict):
    for name in (b'"Ann"', b'"Bot1"'):
        network.connect(name)
    given = (Path(__file__).parents[1] / "Tests/1-in.json").read_bytes()
    network.serve(given, wait=0.01, timeout=0.01, strict=strict)
    said = capsys.readouterr().err
    assert ("only the letters A to Z" in said) == strict
    assert ('"Bot1" signed up' in said) != strict
