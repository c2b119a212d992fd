import json

from games.trains import roster
from games.trains.input import Source, read_tournament
from games.trains.manager import Tournament
from games.trains.sample import FOLDER
from tests.trains.conftest import Command

FILES = b"".join((FOLDER / f"{name}.json").read_bytes() for name in ("map", "players", "cards"))


def test_it_is_a_valid_course_test_with_one_winner_and_some_cheaters(command: Command) -> None:
    status, out, err = command("xmanager --strict", FILES)
    assert (status, err) == (0, "")
    assert json.loads(out) == [["Wanjiru"], ["Aroha", "Dalia", "Goran", "Luca", "Sipho", "Viktor"]]


def test_it_is_worth_watching() -> None:
    given = read_tournament([Source("sample", FILES)], strategies=roster.strategy_names())
    with roster.open_players(given.players, given.map) as players:
        tournament = Tournament(players, given.cards)
        tables = list(tournament.play())
    assert tournament.outcome.rounds == 2
    assert len({ejected.kind for ejected in tournament.outcome.ejections}) > 1
    for table in tables:
        assert any(each.made for score in table.scores for each in score.destinations)
