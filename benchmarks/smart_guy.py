"""How few guesses SmartGuy needs, and how long he thinks once a player has left his book."""

import time
from random import Random
from statistics import median

from games.bulls_and_cows.rules import Turn, answer, random_secret
from games.bulls_and_cows.smart_guy import SmartGuy, remaining_secrets

HISTORIES = 500


def main() -> None:
    games = [len(SmartGuy().guesses_for(secret)) for secret in remaining_secrets([])]
    print(
        f"All {len(games):,} secrets: {sum(games):,} guesses, {sum(games) / len(games):.4f} a game"
    )
    print(f"Worst game: {max(games)} guesses")

    random = Random(1)
    histories = [_random_history(random) for _ in range(HISTORIES)]
    times = [_milliseconds_to_advise(history) for history in histories]
    proven = sum(SmartGuy().advise(history).is_optimal for history in histories)
    print(f"On the spot, after 2 to 4 random guesses ({HISTORIES} histories):")
    print(f"  median {median(times):.0f} ms, slowest {max(times):.0f} ms of processor time")
    print(f"  proven best in {proven / HISTORIES:.0%}")


def _random_history(random: Random) -> list[Turn]:
    secret = random_secret(random)
    guesses = [random_secret(random) for _ in range(random.randint(2, 4))]
    return [Turn(guess, answer(secret, guess)) for guess in guesses]


def _milliseconds_to_advise(history: list[Turn]) -> float:
    start = time.process_time()
    SmartGuy().advise(history)
    return 1000 * (time.process_time() - start)
