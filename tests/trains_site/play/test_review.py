"""The review's facts, on a small map and then against whole games.

A ─3─ B ─3─ C ─3─ E
│           │
└─4─ D ──5──┘
"""

from random import Random

import pytest

from games.trains import rules, scoring, state
from games.trains.dealer import Dealer
from games.trains.events import Acquired, Began, Drew, Ended, Resigned, SetUp
from games.trains.generator import random_map
from games.trains.map import City, Connection, Destination, Map, networks
from games.trains.player import MORE_CARDS
from games.trains_site.play.afterwards import review, wording
from games.trains_site.play.afterwards.review import (
    Detour,
    Joined,
    LongestPath,
    Lost,
    Overspent,
    Taken,
    Unfinished,
    Unused,
)

AB, BC, CE = (Connection(*pair, 3, "red") for pair in ["AB", "BC", "CE"])
AD, CD = Connection("A", "D", 4, "red"), Connection("C", "D", 5, "red")
MAP = Map(100, 100, tuple(City(name, 1, 1) for name in "ABCDE"), (AB, AD, BC, CD, CE))
TO_C, TO_E = Destination("A", "C"), Destination("A", "E")
DRAW = None


def moments(*moves, goal=TO_C, cards=20, rails=45, only=object, by_bot=(), forced=None):
    """Ann and Bob take turns. A draw brings blue cards, which buy nothing here.

    A bot plays the turns `by_bot`, and the game plays itself out from the turn `forced`.
    """
    log = [Began(("Ann", "Bob"), 250), SetUp("Ann", rails, ("red",) * cards, (goal,))]
    log.append(SetUp("Bob", 45, ("red",) * 20, (TO_C,)))
    for move in moves:
        name = state.replay(log).seats[0].name
        played = Acquired(name, move) if move else Drew(name, ("blue", "blue"))
        log.append(move if isinstance(move, Resigned) else played)
    log += [Ended("stalemate"), *scoring.score(state.replay(log).seats)]
    found = review.moments(MAP, log, "Ann", [turn + 2 for turn in by_bot], forced and forced + 2)
    return [each for each in found if isinstance(each, only)]


def test_a_connection_that_could_have_been_taken_and_the_destination_that_it_cost():
    found = moments(AB, DRAW, DRAW, CE, goal=TO_E, only=Lost)
    assert found == [Lost(4, Taken(CE, "Bob", could_on=3), TO_E, is_cut_off=True)]


def test_a_connection_that_was_never_affordable_is_not_called_a_missed_chance():
    [lost] = moments(DRAW, CE, goal=TO_E, cards=2, only=Lost)
    assert lost.taken.could_on is None


def test_the_chance_is_the_last_turn_on_which_the_cards_were_there():
    [lost] = moments(DRAW, DRAW, AB, DRAW, DRAW, CE, goal=TO_E, cards=5, only=Lost)
    assert (lost.taken.could_on, lost.turn) == (3, 6)


def test_a_way_round_that_is_too_long_is_not_called_cut_off():
    [lost] = moments(DRAW, AB, rails=8, only=Lost)
    assert not lost.is_cut_off


def test_a_way_round_is_a_detour_and_the_destination_may_still_be_joined():
    found = moments(DRAW, AB, AD, DRAW, CD, only=Detour | Joined | Lost)
    assert found == [Detour(2, Taken(AB, "Bob", 1), TO_C, 3), Joined(5, TO_C)]


def test_rails_spent_elsewhere():
    assert moments(CE, rails=8, only=Overspent) == [Overspent(1, CE, TO_C)]


def test_track_that_a_resignation_frees_is_not_lost():
    found = moments(DRAW, CE, Resigned("Bob"), DRAW, goal=TO_E, only=Lost | Unfinished)
    assert found == [Unfinished(3, TO_E, 9)]


def test_a_destination_that_was_always_too_far_blames_nobody():
    found = moments(DRAW, CE, goal=TO_E, rails=8, only=Lost | Overspent | Unfinished)
    assert found == [Unfinished(2, TO_E, None)]


def test_what_was_left_and_what_the_last_turn_could_have_bought():
    assert moments(AB, CD, DRAW, DRAW, only=Unused) == [Unused(3, 19, 42, AD)]
    assert moments(AB, only=Unused) == [Unused(1, 17, 42, None)]
    assert moments(AB, cards=3, rails=3, only=Unused) == []


@pytest.mark.parametrize(
    ("moves", "lengths"), [((AB, CD), (3, 5)), ((AB, BC), (3, 3)), ((CD, DRAW), (5, 0))]
)
def test_how_far_off_the_longest_path(moves, lengths):
    assert moments(*moves, only=LongestPath) == [LongestPath(2, *lengths)]


def test_nobody_has_a_longest_path_if_nobody_built():
    assert moments(DRAW, DRAW, only=LongestPath) == []


def test_whoever_resigned_has_no_review():
    assert moments(AB, Resigned("Ann")) == []


def test_a_chance_that_only_a_bot_had_is_not_the_players():
    [lost] = moments(DRAW, CE, goal=TO_E, by_bot=[1], only=Lost)
    assert lost.taken == Taken(CE, "Bob", None, bot_could=True)
    [lost] = moments(DRAW, DRAW, DRAW, CE, goal=TO_E, by_bot=[3], only=Lost)
    assert lost.taken.could_on == 1
    assert moments(DRAW, AB, by_bot=[1], only=Detour) == []


def test_a_bots_move_earns_the_player_neither_praise_nor_blame():
    assert moments(AB, DRAW, BC, by_bot=[3], only=Joined) == [Joined(3, TO_C, by_bot=True)]
    assert moments(AB, DRAW, BC, by_bot=[1], only=Joined) == [Joined(3, TO_C)]
    assert moments(CE, rails=8, by_bot=[1], only=Overspent) == [Overspent(1, CE, TO_C, by_bot=True)]
    assert moments(AB, CD, DRAW, DRAW, by_bot=[3], only=Unused) == []


def test_forced_draws_are_not_cards_left_unused():
    found = moments(AB, CD, DRAW, DRAW, DRAW, DRAW, DRAW, forced=5, only=Unused)
    assert found == [Unused(3, 19, 42, None, is_played_out=True)]
    assert moments(AB, CD, DRAW, DRAW, forced=4, only=Unused) == [Unused(3, 19, 42, AD)]
    assert moments(DRAW, DRAW, forced=1, only=Unused) == []


def random_game(seed):
    """Its deal, its log, and the state after each turn."""
    random = Random(seed)
    game_map = random_map(random, 12, random.choice([20, 60]))
    config = Dealer(game_map, None, "written", seed).config()
    log = [Began(("Ann", "Bob", "Cy"), len(config.deck))]
    game, after = state.replay(log), {}
    while question := rules.pending(game):
        if question.call == "pick":
            answer = rules.offered_destinations(config, game)[2:]
        else:
            legal = rules.legal_actions(game_map, rules.player_state(game, question.player))
            answer = random.choice([random.choice(legal), MORE_CARDS])
        events, game = rules.step(config, game, answer)
        after[game.turns] = game
        log += events
    return config, log, after


def check(moment, scored, config, after):
    name = scored.player
    if isinstance(moment, Lost | Detour):
        link, taker, could_on, _ = moment.taken
        assert after[moment.turn].seat(taker).acquired[-1] == link
        if could_on:
            assert rules.step(config, after[could_on - 1], link)[0][0] == Acquired(name, link)
    if isinstance(moment, Lost):
        own = rules.player_state(after[moment.turn], name)
        usable = networks([*own.acquired, *rules.free_connections(config.map, own)])
        first, second = moment.destination
        assert moment.is_cut_off == (second not in usable.get(first, ()))
    if isinstance(moment, Unused):
        assert moment.rails == rules.RAILS - scored.segments
    if isinstance(moment, LongestPath):
        assert (moment.own >= moment.others) == bool(scored.bonus)


def test_every_moment_of_random_games_is_true():
    seen = set()
    for config, log, after in map(random_game, range(12)):
        for scored in after[max(after)].scores:
            found = review.moments(config.map, log, scored.player)
            made = {each.destination for each in scored.destinations if each.made}
            assert len(found) <= 6
            assert {each.destination for each in found if isinstance(each, Joined)} == made
            for moment in found:
                check(moment, scored, config, after)
                seen.add(type(moment))
    assert seen == {Joined, Lost, Detour, Overspent, Unfinished, Unused, LongestPath}


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (
            Lost(15, Taken(CE, "Bob", 14), TO_E, is_cut_off=True),
            "You could have taken C – E on turn 14, and Bob took it on turn 15. "
            "That cut off A – E. It scored −10 in place of +10.",
        ),
        (Lost(2, Taken(CE, "Bob", None), TO_E, False), "before you could pay for it. You had too"),
        (Detour(2, Taken(AB, "Bob", 1), TO_C, 1), "A – C grew by 1 segment."),
        (Overspent(1, CE, TO_C), "Taking C – E left you too few rails for A – C."),
        (Overspent(1, CE, TO_C, True), "A bot took C – E for you, which left too few rails"),
        (Joined(3, TO_C, True), "A bot joined A – C for you."),
        (Lost(2, Taken(CE, "Bob", None, True), TO_E, True), "only on turns that a bot played"),
        (Unused(9, 1, 5, None, True), "forced draws after this turn are not counted"),
        (Unfinished(9, TO_C, 3), "3 segments short of joining A – C."),
        (Unfinished(9, TO_C, None), "A – C needed more rails than a player has."),
        (Unused(9, 1, 5, AD), "you could have taken A – D, for +4."),
        (LongestPath(9, 14, 19), "Your path of 14 was 5 segments off the longest"),
        (LongestPath(9, 19, 18), "was the longest by 1 segment, and scored +20."),
        (LongestPath(9, 19, 19), "tied for the longest"),
    ],
)
def test_the_words(moment, words):
    assert words in wording.line(moment).text
