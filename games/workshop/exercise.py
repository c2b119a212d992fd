"""What a game offers to be programmed. The workshop, a class and `gamesite judge` share it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct

from games.common.phrases import joined
from games.common.processes import Heartbeat
from games.sandbox import Image, Source


class Finding(Struct, frozen=True):
    """Something wrong with a program. It is stored as a code, and worded where it is shown."""

    code: str
    facts: Mapping[str, Any] = {}  # JSON: the sentence's parameters, and what the board shows.
    line: int = 0  # in the program, if one is to blame
    traceback: str = ""


class Verdict(Struct, frozen=True):
    problem: Finding | None = None  # The file does not load, or it crashes.
    reached: Sequence[str] = ()  # The goals' names.
    missed: Mapping[str, Finding] = {}  # Evidence by goal. A goal in neither was not judged.
    facts: Mapping[str, Any] = {}  # JSON: scores to show, and where a slow judge has got to.
    is_final: bool = True
    starts: bool = True  # If not, as when the file does not load, nobody can play against it.


class Goal(Struct, frozen=True):
    name: str
    title: str
    summary: str
    hints: Sequence[str]  # From a nudge to nearly the answer.


def with_example(before: str, code: str, after: str = "") -> str:
    """A hint. Its code is no part of a message, so no translation can break it."""
    return joined("", [before, f"\n```\n{code}```\n", after])


class Exercise(ABC):
    slug: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    goals: ClassVar[Sequence[Goal]]  # In rising order.
    # A regular expression for the line that tells the bot's file from its helpers.
    defines: ClassVar[str] = r"^def "
    completions: ClassVar[Mapping[str, str]]  # The reference's names, each with a few words.
    # It has `starter.txt`, and for each goal a model answer, `answers/GOAL.txt`.
    folder: ClassVar[Path]
    # Its partials: `styles`, `reference`, and `evidence`, which gets `finding`.
    template: ClassVar[str]
    # Its sandbox. This one holds no game, so no solver can be imported, and one build serves all.
    image: ClassVar[Image] = Image(
        ("games.workshop.inside", "games.workshop.afresh", "games.sandbox.chance")
    )
    trials: ClassVar[Mapping[str, Any]] = {}  # A `Trial` for "try", and one for "measure".

    @property
    def starter(self) -> str:
        return (self.folder / "starter.txt").read_text("utf-8")

    def model_answer(self, goal: Goal) -> str:
        return (self.folder / "answers" / f"{goal.name}.txt").read_text("utf-8")

    def house_bots(self) -> Mapping[str, Mapping[str, str]]:
        """The files of each bot that comes with the site, for finding copies of it."""
        return {}

    @abstractmethod
    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        """Works for a second or two, in a child process. Call it again until it `is_final`.

        One file always gets one verdict. Raises SandboxError or Lost if the fault is ours.
        """

    @abstractmethod
    def say(self, finding: Finding) -> str:
        """A phrase for a beginner. It names the line, if there is one."""
