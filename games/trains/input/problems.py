"""What is wrong with an input, and where."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from games.common.phrases import Phrase, joined, phrase, plural
from games.common.text import printable
from games.trains.input.limits import MAX_CARDS, MAX_PLAYERS
from games.trains.input.quoting import quote

Result = TypeVar("Result")

MAX_LISTED = 100
# Enough to count a fault in every player and every card; past that the file is just noise.
MAX_COUNTED = MAX_PLAYERS + MAX_CARDS


class Position(NamedTuple):
    line: int
    column: int

    def __str__(self) -> str:
        return phrase(
            "line %(line)s, column %(column)s", line=str(self.line), column=str(self.column)
        )


Place = str | Position  # a path such as `cities[0]`, or where the text stops being JSON


class Problem(NamedTuple):
    """A reason to refuse an input, or a notice about one. Source and place may be empty."""

    source: str
    place: Place
    message: str

    def __str__(self) -> str:
        parts = (printable(self.source, longest=100), str(self.place), self.message)
        return joined(": ", filter(None, parts))


class BadInput(Exception):
    """An input is refused, for all of these reasons."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return joined("\n", self.problems)


class Report:
    """Collects the problems and notices of one reading, so that all are told in one go."""

    def __init__(self) -> None:
        self.problem_count = 0
        self._listed: list[Problem] = []
        self._notices: dict[str, tuple[Problem, int]] = {}

    @property
    def is_hopeless(self) -> bool:
        """Whether it is no use looking for further problems."""
        return self.problem_count > MAX_COUNTED

    def add_problem(self, problem: Problem) -> None:
        if self.problem_count < MAX_LISTED:
            self._listed.append(problem)
        self.problem_count += 1

    def add_notice(self, rule: str, notice: Callable[[], Problem]) -> None:
        """Departures from one rule make one notice: the first, and how many followed."""
        first, others = self._notices.get(rule) or (notice(), -1)
        self._notices[rule] = first, others + 1

    @property
    def problems(self) -> tuple[Problem, ...]:
        unlisted = self.problem_count - len(self._listed)
        if not unlisted:
            return tuple(self._listed)
        more = plural("… and %(count)s more problem", "… and %(count)s more problems")
        if self.is_hopeless:
            more = plural(
                "… and at least %(count)s more problem", "… and at least %(count)s more problems"
            )
        return (*self._listed, Problem("", "", more.fill(count=unlisted)))

    @property
    def notices(self) -> tuple[Problem, ...]:
        more = plural(
            "%(notice)s (and %(count)s more like it)", "%(notice)s (and %(count)s more like it)"
        )
        return tuple(
            first._replace(message=more.fill(notice=first.message, count=others))
            if others
            else first
            for first, others in self._notices.values()
        )

    def accept(self, result: Result | None) -> Result:
        """What a reading gave, provided that it found no problem. Raises BadInput."""
        if self.problem_count or result is None:
            raise BadInput(self.problems)
        return result


class Unreadable(Exception):
    """A file holds no JSON values at all: it is not text, not JSON, or over a limit."""

    def __init__(self, message: str, place: Place = "") -> None:
        super().__init__(message)
        self.message = message
        self.place = place


def unexpected(found: object, what: str) -> Phrase:
    # Translators: found is a quotation from a file, and what is a noun phrase such as "a list of
    # cities". "found: …; expected: …" lets both keep their plain form.
    return phrase("found %(found)s; expected %(what)s", found=quote(found), what=what)


def with_hint(message: str, hint: str) -> str:
    """A message has no full stop, unless another sentence follows."""
    return joined(". ", [message, hint]) if hint else message


def line_and_column(text: str, position: int) -> Position:
    """A position as an editor shows it, whichever line ends the text has."""
    before = text[:position].replace("\r\n", "\n").replace("\r", "\n")
    return Position(before.count("\n") + 1, len(before) - before.rfind("\n"))
