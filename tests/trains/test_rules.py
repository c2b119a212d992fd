import pytest

from games.trains import rules
from games.trains.cards import Hand
from games.trains.dealer import Dealer
from games.trains.events import Acquired, Drew, LastRound, Passed
from games.trains.player import MORE_CARDS, PlayerState
from games.trains.state import Game, Seat
from tests.trains.scenery import LINE, link

AB = link("A B 5 red")
JUST_ENOUGH = PlayerState((), rails=5, cards=Hand(red=5), acquired=(), others=((), ()))
CONFIG = Dealer(LINE, ("red", "blue", "green", "white"), "written", None).config()


def test_exactly_enough_rails_and_cards_will_do() -> None:
    assert rules.objection(LINE.connections, JUST_ENOUGH, AB) is None


@pytest.mark.parametrize("claim", ["A C 5 red", "A B 4 red", "A B 5 blue", "B A 5 red"])
def test_the_map_must_have_that_very_connection(claim: str) -> None:
    assert "on the map" in str(rules.objection(LINE.connections, JUST_ENOUGH, link(claim)))


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (JUST_ENOUGH._replace(acquired=(AB,)), "nobody owns"),
        (JUST_ENOUGH._replace(others=((), (AB,))), "nobody owns"),
        (JUST_ENOUGH._replace(rails=4), "5 rails, and the player had 4"),
        (JUST_ENOUGH._replace(cards=Hand(red=4, blue=9)), "5 red cards, and the player had 4"),
    ],
)
def test_an_objection_names_the_rule(state: PlayerState, reason: str) -> None:
    assert reason in str(rules.objection(LINE.connections, state, AB))


def test_cards_come_two_at_a_time_from_the_front() -> None:
    game = Game((Seat("Ann", rails=45),), cards_left=3, phase="turns")
    assert rules.step(CONFIG, game, MORE_CARDS)[0] == (Drew("Ann", ("blue", "green")),)


def test_a_single_card_is_not_drawn() -> None:
    game = Game((Seat("Ann", rails=45), Seat("Bob")), cards_left=1, phase="turns")
    assert rules.step(CONFIG, game, MORE_CARDS)[0] == (Passed("Ann"),)


@pytest.mark.parametrize(("rails", "after"), [(8, ()), (7, (LastRound("Ann", ("Bob",)),))])
def test_the_last_round_starts_below_three_rails(rails: int, after: tuple[LastRound]) -> None:
    game = Game((Seat("Ann", rails=rails, cards=Hand(red=5)), Seat("Bob")), phase="turns")
    assert rules.step(CONFIG, game, AB)[0] == (Acquired("Ann", AB), *after)


def test_the_last_round_starts_only_once() -> None:
    game = Game((Seat("Ann", rails=5, cards=Hand(red=5)), Seat("Bob")), turns_left=2, phase="turns")
    assert rules.step(CONFIG, game, AB)[0] == (Acquired("Ann", AB),)


def test_a_player_sees_the_others_starting_with_the_next_to_move() -> None:
    game = Game((Seat("Cy"), Seat("Ann", acquired=(AB,)), Seat("Bob")))
    assert rules.player_state(game, "Cy").others == ((AB,), ())


@pytest.mark.parametrize(("players", "needed"), [(2, 7), (8, 19), (1000, 19)])
def test_destinations_needed(players: int, needed: int) -> None:
    assert rules.destinations_needed(players) == needed
