"""A plain function that plays a game. It gives the same answers to whoever asks. No Django."""

from games.sandbox import FUEL_A_SECOND
from games.workshop.exercise import Finding, Verdict
from games.workshop.functions import Function, Reply

SLICE_SECONDS = 1  # They are counted in fuel, so a judge always pauses at the same places.
_AFRESH, _CHANCE = "games.workshop.afresh", "games.sandbox.chance"


class Player(Function):
    """After `restart`, it answers as it would in a new Python.

    So a judge, which makes hundreds of calls, sees the moves that a person will meet in a game.
    """

    load_seconds = 10  # A file may try its own search as it loads.
    seconds_used = 0.0  # by all that it has done

    def load(self, seed: str) -> None:
        self._inside(f"{_AFRESH}.clear")
        super().load(seed)
        self.seconds_used += self.seconds
        self._inside(f"{_AFRESH}.remember")

    def ask(self, *arguments: object, seconds: float) -> Reply:
        """Like `call`, with `random` seeded by the arguments."""
        if self.problem:
            return Reply(problem=self.problem)
        self._inside(f"{_CHANCE}.fix_chance", repr(arguments))
        reply = self.call(*arguments, seconds=seconds)
        self.seconds_used += reply.seconds
        return reply

    def has_changed(self) -> bool:
        """Whether the file has kept anything from its calls."""
        return self._inside(f"{_AFRESH}.has_changed") is not False

    def restart(self) -> None:
        if self.has_changed():
            self.load("")

    def _inside(self, function: str, *arguments: object) -> object:
        fuel = self.load_seconds * FUEL_A_SECOND
        result = self.program.call(fuel, function, *arguments)
        self.seconds_used += result.fuel / FUEL_A_SECOND
        return result.answer


def failed(finding: Finding, *, is_illegal: bool) -> Verdict:
    """An answer against the rules misses the first goal. A crash leaves nothing to judge."""
    return Verdict(missed={"legal": finding}) if is_illegal else Verdict(problem=finding)
