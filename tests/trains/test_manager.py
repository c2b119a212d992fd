from collections.abc import Mapping

import pytest

from games.trains import manager, roster
from games.trains.cards import Cards
from games.trains.events import Drew, Fault, SetUp
from games.trains.manager import Outcome, Table, TooManyTurns, Tournament, seat
from games.trains.player import MORE_CARDS, Player, TimedOut
from games.trains.rules import RuleSet
from tests.trains.scenery import LINE, REDS, Scripted, line, link, only

SHORT_DECK = REDS[:40]


def run(
    players: Mapping[str, Player], deck: Cards | None = SHORT_DECK, seed: int | None = None
) -> tuple[list[Table], Outcome]:
    tournament = Tournament(players, deck, seed=seed)
    return list(tournament.play()), tournament.outcome


def idlers(count: int) -> dict[str, Scripted]:
    """Players who never build, and so always tie."""
    return {f"P{number:02}": Scripted() for number in range(count)}


def winner(**answers: object) -> Scripted:
    return Scripted(MORE_CARDS, link("A B 5 red"), **answers)


def cards_dealt(table: Table) -> Cards:
    deals = [event for event in table.events if isinstance(event, SetUp | Drew)]
    return tuple(card for deal in deals for card in deal.cards)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(2, [2]), (8, [8]), (9, [7, 2]), (10, [8, 2]), (16, [8, 8]), (17, [8, 7, 2])],
)
def test_tables_fill_in_age_order_and_nobody_sits_alone(players: int, sizes: list[int]) -> None:
    names = list(idlers(players))
    tables = seat(names)
    assert [len(table) for table in tables] == sizes
    assert [name for table in tables for name in table] == names


def test_a_round_of_one_table_is_the_last_even_if_it_ties() -> None:
    tables, outcome = run(idlers(3))
    assert (len(tables), outcome.stop) == (1, "final table")
    assert outcome.winners == ("P00", "P01", "P02")


def test_round_one_is_compared_with_nothing() -> None:
    tables, outcome = run(idlers(9))
    assert [table[:3] for table in tables] == [(1, 1, 2), (1, 2, 2), (2, 1, 2), (2, 2, 2)]
    assert (outcome.stop, outcome.rounds, len(outcome.winners)) == ("same winners", 2, 9)


def test_winners_go_on_in_age_order() -> None:
    tables, _ = run({"Zed": winner(), **idlers(6), "Cy": Scripted(), "Bob": Scripted()})
    assert tables[-1].seats == ("Zed", "Cy", "Bob")


def test_a_lone_player_wins_without_playing() -> None:
    ann = Scripted()
    tables, outcome = run({"Ann": ann, "Bob": Scripted(start=TimedOut())})
    assert (tables, outcome.winners, outcome.stop) == ([], ("Ann",), "one player left")
    assert ann.calls == [("start",), ("end", True)]


def test_everyone_can_go_out() -> None:
    _, outcome = run({name: Scripted(play=None) for name in idlers(9)})
    assert (outcome.winners, len(outcome.misbehavers), outcome.stop) == ((), 9, "nobody left")


def test_the_oldest_map_with_enough_destinations_is_used() -> None:
    enough, bob = line("ABCDE"), Scripted()
    run({"Ann": Scripted(start=line("ABCD")), "Cy": Scripted(start=enough), "Bob": bob})
    assert bob.calls[1][:2] == ("setup", enough)


def test_without_enough_destinations_there_is_no_game_and_no_further_call() -> None:
    ann = Scripted(start=line("ABCD"))
    tables, outcome = run({"Ann": ann, "Bob": Scripted(start=line("AB"))})
    assert (tables, outcome.stop) == ([], "not enough destinations")
    assert (outcome.destinations, outcome.destinations_needed) == (6, 7)
    assert ann.calls == [("start",)]


def test_with_no_player_there_is_no_map() -> None:
    _, outcome = run({"Ann": Scripted(start="a map")})
    assert outcome.stop == "no map proposed"
    assert outcome.ejections[0] == ("Ann", "start", 0, "invalid answer", Fault("no map", "'a map'"))


def test_the_end_is_announced_to_all_who_behaved_and_nobody_moves_up() -> None:
    bob, cheat = Scripted(), Scripted(play=None)
    _, outcome = run({"Zed": winner(end=TimedOut()), "Bob": bob, "Cy": cheat})
    assert (outcome.winners, outcome.misbehavers) == ((), ("Cy", "Zed"))
    assert outcome.ejections[-1][:4] == ("Zed", "end", 0, "time-out")
    assert (bob.heard("end"), cheat.heard("end")) == ([False], [])


def test_player_bad_play_counts_its_turns_across_games() -> None:
    # At a table of seven this deck lasts two turns a player, so the fourth comes in round 2.
    blues: Cards = ("blue",) * 32
    with roster.open_players([("Bad", "player-bad-play")], LINE) as bad:
        tables, _ = run({**bad, **idlers(8)}, blues)
    assert [(table.round, each.player) for table in tables for each in table.ejections] == [
        (2, "Bad")
    ]


def test_endless_ties_are_stopped_at_the_turn_limit(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(manager, "TURN_LIMIT", 40)
    with pytest.raises(TooManyTurns, match=r"limit of 40 turns.*ties"):
        run(idlers(16))


def test_a_seed_decides_the_whole_tournament() -> None:
    assert run(idlers(9), None, seed=0) == run(idlers(9), None, seed=0)
    assert run(idlers(9), None, seed=0) != run(idlers(9), None, seed=1)


def test_each_shuffled_game_gets_its_own_order_of_the_same_deck() -> None:
    deck: Cards = ("blue", "red") * 20
    tables, _ = run(idlers(16), deck, seed=7)
    dealt = [cards_dealt(table) for table in tables]
    assert len(set(dealt)) == len(tables)
    assert all(sorted(cards) == sorted(deck) for cards in dealt)
    assert len({only(SetUp, table.events)[0].destinations for table in tables}) == len(tables)


def test_only_shuffled_mode_can_do_without_a_deck() -> None:
    with pytest.raises(ValueError, match="without a deck"):
        run(idlers(2), None)


@pytest.mark.parametrize(("rules", "told"), [("written", [False]), ("course-reference", [])])
def test_after_the_same_winners_the_course_tells_only_them(rules: RuleSet, told: list) -> None:
    loser = Scripted()
    # Zed builds only in round 1, so the two rounds after it are all ties.
    players = {"Zed": winner(), "Loser": loser, **idlers(22)}
    tournament = Tournament(players, SHORT_DECK, rules)
    list(tournament.play())
    assert tournament.outcome.stop == "same winners"
    assert (loser.heard("end"), players["P21"].heard("end")) == (told, [True])
