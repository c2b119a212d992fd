from random import Random
from unittest.mock import Mock

import pytest

from games.bulls_and_cows.rules import (
    Game,
    GameOver,
    GuessNotDigits,
    GuessRepeatsDigit,
    GuessTooLong,
    GuessTooShort,
    random_secret,
    read_code,
)


@pytest.mark.parametrize(
    ("secret", "guess", "signs", "words"),
    [
        ("4271", "1234", "+--", "1 bull, 2 cows"),
        ("4271", "5689", "", "no bulls, no cows"),
        ("4271", "1589", "-", "no bulls, 1 cow"),
        ("4271", "4589", "+", "1 bull, no cows"),
        ("4271", "1724", "----", "no bulls, 4 cows"),
        ("4271", "2471", "++--", "2 bulls, 2 cows"),
        ("4271", "4270", "+++", "3 bulls, no cows"),
        ("0123", "0123", "++++", "4 bulls, no cows"),
    ],
)
def test_answers(secret, guess, signs, words):
    answer = Game(secret).guess(guess)
    assert (str(answer), answer.words) == (signs, words)


@pytest.mark.parametrize(
    ("guess", "error", "message"),
    [
        ("", GuessTooShort, "too short"),
        ("123", GuessTooShort, "too short"),
        ("12345", GuessTooLong, "too long"),
        ("12a4", GuessNotDigits, "not all digits"),
        ("-123", GuessNotDigits, "not all digits"),
        ("12²4", GuessNotDigits, "not all digits"),
        ("1123", GuessRepeatsDigit, "repeated digit"),
        ("1１23", GuessRepeatsDigit, "repeated digit"),
    ],
)
def test_a_bad_guess_has_its_own_error_and_costs_no_turn(guess, error, message):
    game = Game("4271")
    with pytest.raises(error, match=message):
        game.guess(guess)
    assert game.history == []


@pytest.mark.parametrize("typed", [" 0 1 2 3 ", "０１２３", "01\u300023", "0123\n"])
def test_spaces_are_ignored_and_full_width_digits_count(typed):
    assert read_code(typed) == "0123"


def test_a_secret_must_be_a_code_too():
    with pytest.raises(GuessRepeatsDigit):
        Game("1122")


def test_random_secrets_are_codes_and_may_start_with_any_digit():
    random = Random(1)
    secrets = [random_secret(random) for _ in range(200)]
    assert [read_code(secret) for secret in secrets] == secrets
    assert {secret[0] for secret in secrets} == set("0123456789")


@pytest.mark.parametrize("end", [Game.give_up, lambda game: game.guess("4271")])
def test_nothing_can_be_done_after_the_end(end):
    game = Game("4271")
    end(game)
    for action in [lambda: game.guess("1234"), game.give_up, lambda: game.ask_for_help(Mock())]:
        with pytest.raises(GameOver):
            action()
    assert game.won != game.gave_up


def test_asking_for_help_passes_the_history_and_returns_the_suggestion():
    game = Game("4271")
    answers = [game.guess("1234"), game.guess("5678")]
    adviser = Mock(**{"suggest.return_value": "9012"})
    assert game.ask_for_help(adviser) == "9012"
    adviser.suggest.assert_called_once_with([("1234", answers[0]), ("5678", answers[1])])
