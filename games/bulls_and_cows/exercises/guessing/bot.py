"""Asks a file for its guesses. It may keep what it likes during a game, and nothing after it."""

from collections.abc import Sequence

from games.bulls_and_cows import rules
from games.bulls_and_cows.rules import Turn
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.workshop.exercise import Finding
from games.workshop.functions import Reply, in_child
from games.workshop.players import Player

MAX_GUESSES = 40
GAME_SECONDS = 10

_CODES = {
    rules.GuessTooShort: "wrong length",
    rules.GuessTooLong: "wrong length",
    rules.GuessRepeatsDigit: "repeated digit",
    rules.GuessNotDigits: "not digits",
}

# By the answers so far: a guess that the file made without keeping anything, and its seconds.
Openings = dict[str, tuple[str, float]]
_OPENING_LENGTH = 4  # Few games share more guesses than this.


class Bot(Player):
    def __init__(self, source: Source) -> None:
        super().__init__(source, "guess", ("history",))

    def guess(self, history: Sequence[Turn], seconds: float) -> Reply:
        """Without a problem, its value is a code."""
        reply = self.ask([(turn.guess, *turn.answer) for turn in history], seconds=seconds)
        return reply._replace(problem=reply.problem or _broken_rule(reply))

    def play(self, secret: str, openings: Openings) -> list[Reply]:
        """A game's replies, up to the secret, a problem or the last guess allowed.

        It uses `openings` and adds to them, which saves a judge half of its calls.
        """
        self.restart()
        game = rules.Game(secret)
        replies: list[Reply] = []
        is_opening = True
        while not game.won and len(replies) < MAX_GUESSES:
            key = ",".join(turn.answer.signs or "0" for turn in game.history)
            is_opening = is_opening and len(replies) < _OPENING_LENGTH
            if is_opening and key in openings:
                reply = Reply(openings[key][0], seconds=openings[key][1])
            else:
                reply = self.guess(game.history, GAME_SECONDS - sum(r.seconds for r in replies))
                if is_opening := is_opening and not reply.problem and not self.has_changed():
                    openings[key] = str(reply.value), reply.seconds
            replies.append(reply)
            if reply.problem:
                break
            game.guess(str(reply.value))
        return replies


def describe(secret: str, replies: Sequence[Reply]) -> list[dict[str, object]]:
    """A game's calls as JSON, for the page. One that failed has no guess."""
    calls: list[dict[str, object]] = []
    for reply in replies:
        calls.append({"seconds": reply.seconds, "printed": reply.printed})
        if not reply.problem:
            calls[-1] |= {"guess": reply.value, "answer": [*rules.answer(secret, str(reply.value))]}
    return calls


def ask_guess(source: Source, history: Sequence[Turn], heartbeat: Heartbeat) -> str | Finding:
    reply = in_child(_guess, source, history, heartbeat=heartbeat)
    return reply.problem or str(reply.value)


def _guess(source: Source, history: Sequence[Turn]) -> Reply:
    """Repeats the game's earlier calls, in case the file keeps something from them."""
    seconds: float = GAME_SECONDS
    with Bot(source) as bot:
        for count in range(len(history)):
            seconds -= bot.guess(history[:count], seconds).seconds
        return bot.guess(history, seconds)


def _broken_rule(reply: Reply) -> Finding | None:
    match reply.value:
        case str(text):
            try:
                if rules.read_code(text) == text:
                    return None
                code = "not digits"  # A person may type spaces, but `history` must match the guess.
            except rules.InvalidCode as error:
                code = _CODES[type(error)]
        case int(number) if not isinstance(number, bool):
            code = "number for a code"
        case list():
            code = "list for a code"
        case _:
            code = "not a code"
    return Finding(code, {"answer": reply.shown}, reply.line)
