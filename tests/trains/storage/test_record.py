"""Writing a tournament's record, and opening one that may have been tampered with."""

import gzip
import json
from functools import cache
from io import BytesIO
from random import Random

import pytest

from games.trains import roster
from games.trains.drawing.svg import draw_map
from games.trains.events import Acquired, Fault
from games.trains.generator import random_cards, random_map, random_players
from games.trains.input.entrants import Entrant
from games.trains.input.problems import BadInput
from games.trains.manager import Tournament
from games.trains.narration import narrate
from games.trains.player import InvalidAnswer
from games.trains.rules import RULE_SETS
from games.trains.state import Game, apply
from games.trains.storage import record, stored_table
from games.trains.storage.record import Header, Record, is_record, pack_record
from tests.trains.scenery import LINE, REDS, Scripted


@cache
def played(seed=0):
    random = Random(seed)
    flawed = [(name, name) for name in roster.strategy_names() if name.startswith("player-bad")]
    entrants = [*random_players(random, 5), *flawed]
    random.shuffle(entrants)
    game_map, rules = random_map(random, 10), RULE_SETS[seed % 2]
    cards = random_cards(random)[:80] if seed % 3 == 0 else None
    header = Header(
        "Zoë's cup", rules, seed, ("a notice",), game_map, (*map(Entrant._make, entrants),), cards
    )
    with roster.open_players(entrants, game_map, rules) as players:
        tournament = Tournament(players, cards, rules, seed)
        return header, list(tournament.play()), tournament.outcome


def packed(header, tables, outcome):
    return b"".join(pack_record(header, tables, lambda: outcome))


def opened(data):
    reading = Record("cup.jsonl.gz", BytesIO(data))
    return reading.header, list(reading.tables()), reading.outcome


def refusal(data):
    with pytest.raises(BadInput) as refused:
        opened(data)
    return str(refused.value)


@cache
def unpacked():
    return gzip.decompress(packed(*played()))


def lines():
    return [json.loads(line) for line in unpacked().splitlines()]


def joined(values):
    return "".join(json.dumps(value) + "\n" for value in values).encode()


@pytest.mark.parametrize("seed", range(12))
def test_a_record_comes_back_the_same(seed):
    assert opened(packed(*played(seed))) == played(seed)


def test_stored_tables_and_any_order_of_ejections_give_the_same_bytes():
    header, tables, outcome = played()
    stored = map(stored_table.to_bytes, tables)
    reordered = outcome._replace(ejections=outcome.ejections[::-1])
    assert packed(header, stored, reordered) == packed(*played())
    assert packed(*played())[4:8] == bytes(4)  # gzip's date


def test_a_released_record_has_no_codes_and_gets_them_from_its_words():
    values = [{key: line[key] for key in line if key != "faults"} for line in lines()]
    assert values != lines()
    assert opened(joined(values)) == played()


@pytest.mark.parametrize("line", [1, -2])
@pytest.mark.parametrize("fault", [["too few cards"], ["slow to load", "", None, 10**400]])
def test_a_fault_that_cannot_be_put_into_words_is_refused(line, fault):
    values = lines()
    values[line]["faults"][0] = fault
    assert "expected a fault with the details that its code needs" in refusal(joined(values))


def test_an_unpacked_copy_opens_even_after_notepad():
    saved = b"\xef\xbb\xbf" + unpacked().replace(b"\n", b"\r\n") + b"\r\n"
    assert opened(saved) == played()


def test_a_record_is_told_by_its_first_bytes():
    assert is_record(packed(*played())[:1024])
    assert is_record(unpacked()[:1024])
    assert not any(map(is_record, [b"", b'{"width": 10}', gzip.compress(b"[]"), b"\x1f\x8bjunk"]))


def test_remote_players_cannot_spoil_a_record():
    names = ["A\0", "\ud800", "\ud801", "\ufffd", "x" * 50 + " 2"]
    players = {name: Scripted() for name in names}
    players["\x1b"] = Scripted(play=InvalidAnswer(Fault("garbled", "\0\n\udfff")))
    tournament = Tournament(players, REDS)
    entrants = tuple(Entrant(name, "remote") for name in players)
    header = Header("", "written", None, (), LINE, entrants, REDS)
    data = b"".join(pack_record(header, tournament.play(), lambda: tournament.outcome))
    header, (table,), outcome = opened(data)
    safe = ("A␀", "\ufffd 2", "\ufffd 3", "\ufffd", names[-1], "␛")
    assert tuple(name for name, _ in header.players) == table.seats == safe
    assert (outcome.winners, outcome.ejections[0].fault.sent) == (
        tuple(sorted(safe[:-1])),
        "␀␊\ufffd",
    )


def test_scores_are_not_judged_again():
    values = lines()
    next(event for event in values[1]["events"] if event[0] == "scored")[-1] = 999
    assert opened(joined(values))[1][0].scores[0].total == 999


@pytest.mark.parametrize(
    ("line", "change", "message"),
    [
        (0, {"version": 2}, "line 1: this record is from a newer Gamesite"),
        (0, {"seed": 2**63}, "line 1, seed: "),
        (0, {"rules": "mine"}, 'line 1, rules: found "mine"'),
        (0, {"cards": ["pink"] * 9}, 'cards[0]: found the unknown colour "pink"'),
        (0, {"seed": None, "cards": None}, "cards: found null"),
        (0, {"players": [["Ann", "a"], ["Ann", "b"]]}, "players[1]: "),
        (1, {"number": 2}, "line 2: expected table 1 of 2 in round 1"),
        (1, {"seats": ["Nobody"]}, "line 2, seats: "),
        (1, {"events": []}, "line 2, events: expected a beginning"),
        (1, {"events": [["flew"]]}, 'line 2, events[0]: found ["flew"]'),
        (-1, {"winners": ["player-bad-start"]}, "winners: "),
        (-1, {"rounds": 2**31}, "rounds: "),
        (-1, {"destinations": 2**31}, "destinations: "),
    ],
)
def test_a_fault_is_refused_with_its_place(line, change, message):
    values = lines()
    values[line] |= change
    assert message in refusal(joined(values))


def test_a_program_cannot_have_resigned():
    values = lines()
    values[1]["events"].insert(1, ["resigned", values[1]["seats"][0]])
    assert "line 2, events: expected a beginning" in refusal(joined(values))


def test_a_damaged_file_is_refused():
    whole = packed(*played())
    assert "cut off" in refusal(whole[:-100])
    assert "cut off" in refusal(unpacked()[:-10])
    assert "cut off" in refusal(joined(lines()[:-1]))
    assert "damaged" in refusal(whole[:-8] + bytes(8))
    assert "more after the outcome" in refusal(whole + whole)
    assert "nested too deeply" in refusal(joined(lines()[:1]) + b"[" * 100_000 + b"\n")
    assert "not a tournament record" in refusal(b"[]")


@pytest.mark.parametrize("limit", ["MAX_PACKED_MB", "MAX_UNPACKED_MB", "MAX_LINE_MB"])
def test_a_limit_is_named(limit, monkeypatch):
    monkeypatch.setattr(record, limit, 0)
    assert "the limit is 0 MB" in refusal(packed(*played()))


def show_everything(header, tables, outcome):
    """What pages do with a record."""
    names = {name for name, _ in header.players}
    draw_map(header.map)
    for table in tables:
        game = Game()
        for event in table.events:
            game = apply(game, event)
            assert b"\0" not in narrate(event).encode()
            assert getattr(event, "player", table.seats[0]) in names
            assert not isinstance(event, Acquired) or event.connection in header.map.connections
            assert all(min(seat.rails, *seat.cards) >= 0 for seat in game.seats)
        assert all(abs(score.total) < 2**31 for score in table.scores)
        assert {*table.winners} <= {*table.seats}
    assert all(map(narrate, outcome.ejections))
    assert {*outcome.winners, *outcome.misbehavers} <= names


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def tamper(values, random):
    every = list(slots([random.choice(values)] if random.random() < 0.9 else values))
    (holder, key), (other, other_key) = random.choices(every, k=2)
    awkward = [None, True, -1, 0, 2**31, 1e999, "", "\0", "\ud800", [], {}, [[]]]
    alike = [each[at] for each, at in every if type(each[at]) is type(holder[key])]
    if random.random() < 0.2:
        del holder[key]
    else:
        choices = random.choice([awkward, alike, [other[other_key]]])
        holder[key] = json.loads(json.dumps(random.choice(choices)))


def shown_or_refused(data):
    """What the record holds, once it has been shown, or None after a refusal that names it."""
    try:
        contents = opened(data)
    except BadInput as error:
        message = str(error)
    else:
        show_everything(*contents)
        return contents
    assert message.startswith("cup.jsonl.gz: ")
    return None


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_changed_a_record_is_refused_or_can_be_shown(seed):
    random, readings = Random(seed), []
    for _ in range(100):
        values = lines()
        tamper(values, random)
        readings.append(shown_or_refused(joined(values)))
        if joined(values) == joined(lines()):
            assert readings[-1] == played()
    assert readings.count(None) > 50
    assert any(reading not in (None, played()) for reading in readings)  # such as a new title


def test_whatever_the_bytes_a_record_is_refused_or_can_be_shown():
    random = Random(0)

    def damaged(whole):
        start = random.randrange(len(whole))
        return whole[:start] + random.randbytes(random.randrange(3)) + whole[start + 1 :]

    # The checksum lets no change to the contents through. Bytes 4 to 9 are outside it.
    whole = packed(*played())
    assert all(shown_or_refused(damaged(whole)) in (None, played()) for _ in range(100))
    assert shown_or_refused(whole[:4] + random.randbytes(6) + whole[10:]) == played()
    readings = [shown_or_refused(damaged(unpacked())) for _ in range(100)]
    assert 50 < readings.count(None) < 100


def test_a_tournament_with_no_map_proposed_is_written_as_released_and_comes_back():
    header = played()[0]._replace(players=(Entrant("Ann", "remote"), Entrant("Bob", "remote")))
    tournament = Tournament({name: Scripted(start=None) for name, _ in header.players}, REDS)
    data = packed(header, list(tournament.play()), tournament.outcome)
    assert b'"stop":"not enough destinations"' in gzip.decompress(data)
    assert opened(data)[2].stop == "no map proposed"
