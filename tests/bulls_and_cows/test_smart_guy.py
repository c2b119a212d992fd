"""Following SmartGuy's advice, from the first guess or from the middle of a game."""

from collections import Counter, defaultdict
from functools import cache
from itertools import permutations
from random import Random

import pytest

from games.bulls_and_cows.rules import Game, answer, random_secret
from games.bulls_and_cows.smart_guy import SmartGuy, remaining_secrets

ALL_CODES = ["".join(code) for code in permutations("0123456789", 4)]
FEWEST_POSSIBLE = 26_274


def split(secrets, guess):
    parts = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[answer(secret, guess)].append(secret)
    return parts


def game_lengths(secrets, history, guess=None):
    """How many of the secrets take each number of further guesses, if his advice is followed."""
    guess = guess or SmartGuy().suggest(history)
    lengths = Counter({1: secrets.count(guess)})
    for given, part in split(secrets, guess).items():
        for length, games in game_lengths(part, [*history, (guess, given)]).items():
            lengths[length + 1] += games
    return lengths


def total(lengths):
    return sum(length * games for length, games in lengths.items())


def random_positions(fewest, most, count):
    random = Random(fewest)
    while count:
        secret, history = random_secret(random), []
        while len(secrets := remaining_secrets(history)) > most:
            guess = random_secret(random)
            history.append((guess, answer(secret, guess)))
        if len(secrets) >= fewest:
            count -= 1
            yield secrets, history


@cache
def cost_by_brute_force(secrets, guess=None):
    if len(secrets) == 1:
        return 1
    if guess:
        parts = split(secrets, guess).values()
        return len(secrets) + sum(cost_by_brute_force(tuple(part)) for part in parts)
    splits = {frozenset(map(tuple, split(secrets, code).values())): code for code in ALL_CODES}
    del splits[frozenset([secrets])]
    return min(cost_by_brute_force(secrets, code) for code in splits.values())


def test_he_finds_all_secrets_in_the_fewest_guesses_possible():
    games = {secret: SmartGuy().guesses_for(secret) for secret in ALL_CODES}
    assert all(guesses[-1] == secret for secret, guesses in games.items())
    assert sum(map(len, games.values())) == FEWEST_POSSIBLE
    assert max(map(len, games.values())) == 7


def test_another_opening_does_as_well_as_his_own():
    lengths = game_lengths(ALL_CODES, [], "9051")
    assert (total(lengths), max(lengths)) == (FEWEST_POSSIBLE, 7)


@pytest.mark.parametrize("seed", range(5))
def test_the_book_is_recognised_with_places_shuffled_and_digits_renamed(seed):
    random = Random(seed)
    names, places = random.sample("0123456789", 10), random.sample(range(4), 4)

    def disguise(code):
        return "".join(names[int(code[place])] for place in places)

    own = [("0123", "-")]
    own.append((SmartGuy().suggest(own), "-"))
    disguised = [(disguise(guess), given) for guess, given in own]
    assert SmartGuy().advise(disguised).is_optimal  # Too many secrets for a search to tell.
    assert game_lengths(remaining_secrets(disguised), disguised) == game_lengths(
        remaining_secrets(own), own
    )


def test_repeating_a_guess_does_not_leave_the_book():
    once = [("5678", "-")]
    assert SmartGuy().advise(once * 2) == SmartGuy().advise(once)


def test_with_few_secrets_left_no_guess_beats_his():
    for secrets, history in random_positions(3, 4, count=5):
        advice, best = SmartGuy().advise(history), cost_by_brute_force(secrets)
        assert advice.is_optimal
        assert total(game_lengths(secrets, history)) == best
        winner_is_as_good = any(cost_by_brute_force(secrets, code) == best for code in secrets)
        assert advice.could_be_secret == winner_is_as_good


@pytest.mark.parametrize("first", ["", "---", "+--", "++"])
def test_his_search_does_as_well_as_the_book(first):
    opening = ("0123", first)
    advice = SmartGuy().advise([opening])
    answers = [given for given, secrets in advice.split.items() if 6 <= secrets <= 40]
    assert answers
    for given in answers:
        line = [opening, (advice.guess, given)]
        secrets = remaining_secrets(line)
        searched = line[::-1]  # The same secrets, by a way that the book does not go.
        assert total(game_lengths(secrets, searched)) == total(game_lengths(secrets, line))


def test_his_estimates_come_close_to_the_book():
    opening = ("0123", "+")
    line = [opening, (SmartGuy().suggest([opening]), "-")]
    secrets, searched = remaining_secrets(line), line[::-1]
    assert not SmartGuy().advise(searched).is_optimal
    assert total(game_lengths(secrets, searched)) <= 1.01 * total(game_lengths(secrets, line))


def test_he_rescues_a_game_that_began_badly():
    game = Game("4271")
    game.guess("0123")
    game.guess("1032")
    assert not SmartGuy().advise(game.history).is_optimal
    while not game.won:
        before = remaining_secrets(game.history)
        game.guess(game.ask_for_help(SmartGuy()))
        assert game.won or len(remaining_secrets(game.history)) < len(before)
    assert len(game.history) <= 8
