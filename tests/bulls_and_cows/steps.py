import re

from games.bulls_and_cows.rules import Turn, answer


def history(secret, *guesses):
    return [Turn(guess, answer(secret, guess)) for guess in guesses]


def record(client, game):
    return client.get(f"{game}record.json").json()


def play(client, game, *guesses):
    for guess in guesses:
        client.post(f"{game}guess/", {"guess": guess})


def shows(response, code):
    """Whether the code is anywhere in the response: plain, spaced out or as tiles."""
    source = response.content.decode()
    pattern = rf"\b{' ?'.join(code)}\b"
    return any(re.search(pattern, text) for text in [source, re.sub("<.*?>", "", source)])
