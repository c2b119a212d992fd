import pytest

from games.trains import rules, scoring
from games.trains.cards import Cards
from games.trains.events import Drew, Ejected, Ended, Fault, LastRound, Ranked, Scored
from games.trains.map import Destination
from games.trains.player import MORE_CARDS, Action, InvalidAnswer, TimedOut
from games.trains.rules import RuleSet
from games.trains.wording import rule_broken, what_was_sent
from tests.trains.scenery import LINE, REDS, Scripted, link, movers, only, play

AB = link("A B 5 red")
DRAW: list[Action] = [MORE_CARDS]
MIXED: Cards = ("red",) * 4 + ("blue",) * 4 + ("green",) * 2 + ("white",) * 2


def builder() -> Scripted:
    """Saves 46 red cards, then spends all its rails."""
    return Scripted(*DRAW * 21, *LINE.connections[:9])


def to_a(cities: str) -> tuple[Destination, ...]:
    return tuple(Destination("A", city) for city in cities)


def test_set_up_deals_in_age_order_and_only_kept_destinations_leave_the_list() -> None:
    ann, bob = Scripted(), Scripted()
    play({"Ann": ann, "Bob": bob}, MIXED)
    assert ann.calls[:2] == [("setup", LINE, 45, MIXED[:4]), ("pick", to_a("BCDEF"))]
    assert bob.calls[:2] == [("setup", LINE, 45, MIXED[4:8]), ("pick", to_a("DEFGH"))]


@pytest.mark.parametrize("call", ["setup", "pick"])
def test_failing_in_set_up_uses_neither_cards_nor_destinations(call: str) -> None:
    bob = Scripted()
    play({"Ann": Scripted(**{call: TimedOut()}), "Bob": bob}, MIXED)
    assert bob.calls[:2] == [("setup", LINE, 45, MIXED[:4]), ("pick", to_a("BCDEF"))]


def test_cards_offered_in_a_failed_call_stay_on_the_deck() -> None:
    events = play({"Ann": Scripted(more=TimedOut()), "Bob": Scripted()}, MIXED)
    assert only(Drew, events)[0] == ("Bob", ("green", "green"))


def test_the_connections_of_a_player_who_goes_out_are_free_again() -> None:
    ann = Scripted(MORE_CARDS, AB, AB)
    bob = Scripted(MORE_CARDS, MORE_CARDS, AB)
    (scored,) = only(Scored, play({"Ann": ann, "Bob": bob}))
    assert (scored.player, scored.longest_path) == ("Bob", (AB,))


def test_a_round_in_which_nothing_changes_ends_the_game() -> None:
    ann, bob = Scripted(), Scripted()
    events = play({"Ann": ann, "Bob": bob}, REDS[:11])
    assert movers(events) == ["Ann", "Bob", "Ann"]
    assert only(Ended, events) == [Ended("stalemate")]
    assert bob.heard("more") == []


def test_going_out_is_a_change() -> None:
    events = play({"Ann": Scripted(), "Bob": Scripted(AB), "Cy": Scripted()}, REDS[:12])
    assert movers(events) == ["Ann", "Bob", "Cy", "Ann"]


def test_a_game_ends_when_nobody_is_left() -> None:
    events = play({"Ann": Scripted(AB), "Bob": Scripted(AB)})
    assert events[-2:] == (Ended("nobody left"), Ranked(()))


@pytest.mark.parametrize(
    ("rule_set", "names", "last_movers"),
    [
        ("written", "ABCD", "CDA"),
        ("written", "B", ""),
        ("course-reference", "ABCD", "DAB"),
        ("course-reference", "AB", "B"),
        ("course-reference", "B", ""),
    ],
)
def test_who_moves_in_the_last_round(rule_set: RuleSet, names: str, last_movers: str) -> None:
    players = {name: builder() if name == "B" else Scripted() for name in names}
    events = play(players, rules=rule_set)
    start = events.index(LastRound("B", tuple(last_movers)))
    assert movers(events[start:]) == list(last_movers)
    assert only(Ended, events) == [Ended("out of rails")]


def test_going_out_in_the_last_round_gives_nobody_another_turn() -> None:
    bob = Scripted(*DRAW * 29, AB)
    events = play({"Ann": builder(), "Bob": bob, "Cy": Scripted()})
    assert movers(events[events.index(LastRound("Ann", ("Bob", "Cy"))) :]) == ["Bob", "Cy"]


def test_only_the_first_rank_hears_that_it_won() -> None:
    ann, bob = Scripted(), builder()
    assert play({"Ann": ann, "Bob": bob})[-1] == Ranked((("Bob",), ("Ann",)))
    assert (ann.heard("win"), bob.heard("win")) == ([False], [True])


def test_nobody_moves_up_when_the_winner_fails_on_hearing_it() -> None:
    bob = Scripted()
    events = play({"Ann": Scripted(MORE_CARDS, AB, win=TimedOut()), "Bob": bob})
    assert events[-1] == Ranked(((), ("Bob",)))
    assert bob.heard("win") == [False]


@pytest.mark.parametrize(
    ("call", "answer", "turn", "kind", "sent", "rule"),
    [
        ("setup", KeyError("x"), 0, "crash", "KeyError('x')", "without crashing"),
        ("pick", to_a("BC"), 0, "invalid answer", "second='C'", "exactly three"),
        ("pick", None, 0, "invalid answer", "None", "exactly three"),
        ("pick", to_a("DEZ"), 0, "illegal move", "A – Z", "it was offered"),
        ("pick", to_a("DEE"), 0, "illegal move", "A – E; A – E", "three different"),
        ("play", AB, 2, "illegal move", "A – B, red, length 5", "5 red cards"),
        ("play", "pass", 2, "invalid answer", "'pass'", "more cards or"),
        ("play", AB._replace(first=[]), 2, "invalid answer", "first=[]", "more cards or"),  # type: ignore[arg-type]
        ("play", InvalidAnswer(Fault("garbled", "{]")), 2, "invalid answer", "{]", "well-formed"),
        ("more", TimedOut('"vo'), 2, "time-out", '"vo', "in time"),
        ("win", TimedOut(), 4, "time-out", "", "in time"),
    ],
)
def test_a_misbehaving_player_is_out_with_its_reason_and_gets_no_further_call(
    call: str, answer: object, turn: int, kind: str, sent: str, rule: str
) -> None:
    bob = Scripted(**{call: answer})
    events = play({"Ann": Scripted(), "Bob": bob}, MIXED)
    (ejected,) = only(Ejected, events)
    assert ejected[:4] == ("Bob", call, turn, kind)
    assert sent in what_was_sent(ejected.fault)
    assert rule in rule_broken(ejected.fault)
    assert (bob.calls[-1][0], len(bob.heard(call))) == (call, 1)
    assert bob.is_closed
    assert events[-1] == Ranked((("Ann",),))


def test_only_the_start_of_a_long_answer_is_kept() -> None:
    (ejected,) = only(Ejected, play({"Ann": Scripted(play=TimedOut("x" * 10_000))}))
    assert what_was_sent(ejected.fault) == "x" * 199 + "…"


@pytest.mark.parametrize(("module", "function"), [(rules, "step"), (scoring, "rank")])
def test_a_bug_of_ours_is_not_blamed_on_a_player(
    monkeypatch: pytest.MonkeyPatch, module: object, function: str
) -> None:
    monkeypatch.setattr(module, function, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play({"Ann": Scripted(), "Bob": Scripted()})


def test_all_that_a_player_is_handed_is_immutable() -> None:
    def immutable(value: object) -> bool:
        if isinstance(value, tuple):
            return not hasattr(value, "__dict__") and all(map(immutable, value))
        return isinstance(value, str | int)

    ann = Scripted()
    play({"Ann": ann, "Bob": builder()})
    assert all(map(immutable, ann.calls))
