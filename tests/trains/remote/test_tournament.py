"""xserver and xclients together give what xmanager gives."""

import json

import pytest

from games.trains.harnesses import xserver
from games.trains.input.parsing import parse
from games.trains.plugins import sandboxed
from games.trains.remote.addresses import listen
from games.trains.sample import FOLDER
from games.trains.storage.record import Record
from tests.trains.remote.conftest import TIMEOUT, input_for
from tests.trains.scenery import line
from tests.trains.test_shared_cases import CASES

COURSE = sorted((CASES / "course" / "xmanager").glob("*-in.json"))


def recorded(path):
    with path.open("rb") as file:
        record = Record(path.name, file)
        return record.header, list(record.tables()), record.outcome


@pytest.mark.skipif(not COURSE, reason="no ../shared/trains-cases beside the repository")
@pytest.mark.parametrize("path", COURSE, ids=lambda path: path.name)
def test_the_cases_of_the_course(network, path):
    given = path.read_bytes()
    count = len(parse(given.decode(), forgiving=True)[1])
    clients = network.clients(given)
    result = network.serve(given, expecting=count, timeout=0.5 if b"player-bad" in given else 10)
    assert result == json.loads(path.with_name(path.name.replace("-in", "-out")).read_bytes())
    assert clients.result() == ""


def test_every_event_is_the_same_as_in_one_process(network, command, tmp_path, capsys):
    players = [["Ann", "Hold-10"], ["Bob", "Buy-Now"], ["Cy", "Cheat"]] * 3
    players = [[name + "x" * number, strategy] for number, (name, strategy) in enumerate(players)]
    given = (FOLDER / "map.json").read_bytes() + json.dumps(players).encode()
    here, there = tmp_path / "here.jsonl.gz", tmp_path / "there.jsonl.gz"
    expected = command(f"xmanager --seed 5 --record {here}", given).out

    network.clients(given)
    assert network.serve(b" ", expecting=9, seed=5, record=str(there)) == json.loads(expected)

    heading, *played = recorded(there)
    assert played == list(recorded(here)[1:])
    assert heading.map == recorded(here)[0].map
    assert {strategy for _, strategy in heading.players} == {"remote"}
    progress = capsys.readouterr().err
    assert '"Ann" signed up from 127.0.0.1 (1).' in progress
    assert "Round 1, table 2 of 2" in progress


def test_a_faulty_player_stays_silent_and_does_not_hang_up(network, capsys):
    network.clients(input_for(("Ann", "Buy-Now"), ("Bad", "player-bad-pick")))
    assert network.serve(expecting=2, timeout=0.5) == [["Ann"], ["Bad"]]
    assert "Bad ran out of time when choosing destinations" in capsys.readouterr().err


def test_the_record_has_the_best_map_if_none_was_good_enough(network, tmp_path):
    for name, cities in (("Ann", "AB"), ("Bob", "ABC")):
        network.clients(input_for((name, "Buy-Now"), game_map=line(cities)))
    file = tmp_path / "short.jsonl.gz"
    assert network.serve(expecting=2, record=str(file)) == "error: not enough destinations"
    assert recorded(file)[0].map == line("ABC")


def test_a_plug_in_plays_over_the_network(network, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from games.trains.strategies.buy_now import BuyNow\nclass Mine(BuyNow): pass"
    )
    given = input_for(("Ann", "Mine"), ("Bob", "Cheat"))
    network.clients(given, strategies=str(tmp_path))
    assert network.serve(given, expecting=2, timeout=30) == [["Ann"], ["Bob"]]


@pytest.mark.parametrize(
    ("call", "given", "message"),
    [
        ("xserver", b"", "required: PORT"),
        ("xserver 70000", b"", "invalid port value"),
        ("xserver 0 --wait nan", b"", "--wait: found nan; expected more than 0"),
        ("xserver 0 --timeout 0", b"", "--timeout: found 0; expected more than 0"),
        ("xserver 0", b'[["Ann", "Hold-10"]]', "cards: missing"),
        ("xserver 0", b'["red", "pink"]', 'unknown colour "pink"'),
        ("xserver 0 --strict", input_for(("A", "Cheat"), ("B", "Cheat")), "a deck has 250 cards"),
    ],
)
def test_bad_input_is_refused_before_anyone_waits(command, call, given, message):
    status, out, err = command(call, given)
    assert (status, out) == (2, "")
    assert message in err


def test_a_port_that_is_in_use(command, network, monkeypatch):
    monkeypatch.setattr(xserver, "listen", listen)
    status, _, err = command(f"xserver {network.port}", input_for())
    assert status == 2
    assert f"Cannot listen on 127.0.0.1, port {network.port}" in err


@pytest.mark.parametrize(("chosen", "is_written"), [({}, False), ({"sandbox": False}, True)])
def test_a_clients_file_gets_the_users_rights_only_when_asked(
    network, tmp_path, chosen, is_written
):
    (tmp_path / "mine.py").write_text(
        "from games.trains.strategies.buy_now import BuyNow\nclass Mine(BuyNow): pass\n"
        f"try: open({str(tmp_path / 'mark')!r}, 'w')\nexcept OSError: pass"
    )
    sandboxed.prepare()
    given = input_for(("Ann", "Mine"), ("Bob", "Cheat"))
    clients = network.clients(given, strategies=tmp_path, **chosen)
    assert network.serve(expecting=2, timeout=TIMEOUT) == [["Ann"], ["Bob"]]
    assert (clients.result(), (tmp_path / "mark").exists()) == ("", is_written)
