from pathlib import Path

import pytest

from games.trains import roster, strategies
from games.trains.cards import Hand
from games.trains.manager import Tournament
from games.trains.map import Destinations
from games.trains.player import MORE_CARDS, Action, Player, PlayerState
from games.trains.rules import RuleSet
from games.trains.strategy import HousePlayer
from tests.trains.scenery import LINE, REDS, link, links, map_of

MAP = map_of(links("A B 5 blue", "A B 3 white", "A B 3 red", "A C 3 green", "B C 4 red"))


def seated(strategy: str, rules: RuleSet = "written") -> Player:
    player = HousePlayer(strategies.load(strategy), MAP, rules)
    player.setup(MAP, 45, ())
    return player


def state(cards: Hand, rails: int = 45, taken: tuple[str, ...] = ()) -> PlayerState:
    return PlayerState((), rails, cards, (), (links(*taken),))


@pytest.mark.parametrize(
    ("strategy", "rules", "kept"),
    [
        ("Hold-10", "written", "BC"),
        ("Buy-Now", "written", "EF"),
        ("Cheat", "written", "EF"),
        ("Cheat", "course-reference", "BC"),
    ],
)
def test_what_a_strategy_keeps_whatever_the_order_of_the_offer(
    strategy: str, rules: RuleSet, kept: str
) -> None:
    offered = tuple(Destinations(LINE)[position] for position in (3, 0, 4, 2, 1))
    returned = seated(strategy, rules).pick(offered)
    assert {destination.second for destination in offered if destination not in returned} == {*kept}


@pytest.mark.parametrize(
    ("strategy", "position", "action"),
    [
        ("Buy-Now", state(Hand(5, 5, 5, 5)), link("A B 3 red")),
        ("Buy-Now", state(Hand(red=4), taken=("A B 3 red",)), link("B C 4 red")),
        ("Buy-Now", state(Hand(blue=5, green=3), rails=4), link("A C 3 green")),
        ("Buy-Now", state(Hand(blue=4, red=2)), MORE_CARDS),
        ("Hold-10", state(Hand(red=10)), MORE_CARDS),
        ("Hold-10", state(Hand(red=10, blue=1)), link("A B 3 red")),
        ("Hold-10", state(Hand(red=11), rails=2), MORE_CARDS),
    ],
)
def test_what_a_strategy_plays(strategy: str, position: PlayerState, action: Action) -> None:
    assert seated(strategy).play(position) == action


def test_cheat_makes_up_a_connection() -> None:
    assert seated("Cheat").play(state(Hand())) not in (MORE_CARDS, *MAP.connections)


@pytest.mark.parametrize("call", ["start", "setup", "pick", "play", "more", "win", "end"])
def test_a_faulty_player_times_out_in_its_call(call: str) -> None:
    entrants = [("Bad", f"player-bad-{call}"), ("Ann", "Hold-10"), ("Bob", "Buy-Now")]
    with roster.open_players(entrants, LINE) as players:
        tournament = Tournament(players, REDS)
        list(tournament.play())
    (ejected,) = tournament.outcome.ejections
    assert (ejected.player, ejected.call, ejected.kind) == ("Bad", call, "time-out")


@pytest.mark.parametrize("strategy", roster.strategy_names())
def test_every_strategy_is_described_in_one_sentence(strategy: str) -> None:
    description = roster.describe(strategy)
    assert description.index(".") == len(description) - 1


def test_a_new_file_is_a_new_strategy(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "sit_still.py").write_text(
        "from games.trains.strategies.buy_now import BuyNow\n"
        "class SitStill(BuyNow):\n"
        "    def play(self, state): return 'more cards'\n"
    )
    monkeypatch.setattr(strategies, "__path__", [*strategies.__path__, str(tmp_path)])
    assert "Sit-Still" in roster.strategy_names()
    assert seated("Sit-Still").play(state(Hand(red=9))) == MORE_CARDS
