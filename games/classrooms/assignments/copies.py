"""Which of an assignment's programs are alike. It is evidence, and changes no grade."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from games.classrooms.assignments import similarity
from games.classrooms.assignments.grading import Mark
from games.classrooms.assignments.listing import files_of
from games.classrooms.assignments.models import Assignment
from games.classrooms.assignments.similarity import Match, Runs
from games.workshop.models import FILE_NAME, Version


class Original(NamedTuple):
    """A program that comes with the site, so that anyone could have copied it."""

    name: str  # A house bot's, or that of the goal whose model answer it is.
    is_house_bot: bool
    files: Mapping[str, str]

    def __str__(self) -> str:
        return f"{self.name} ({'house bot' if self.is_house_bot else 'model answer'})"


class Comparison:
    """Of the versions that count, or for a student with none in time, of the last saved."""

    def __init__(self, assignment: Assignment, marks: Sequence[Mark]) -> None:
        self._assignment = assignment
        self.versions = _versions(assignment, marks)  # By the student's id, as is all the rest.

    @cached_property
    def length_limit(self) -> int | None:
        """How many characters of a program are read, if not all."""
        return similarity.length_limit([len(text) for text in self._texts.values()])

    @cached_property
    def runs(self) -> dict[int, Runs]:
        return {pk: self.own_runs(text[: self.length_limit]) for pk, text in self._texts.items()}

    @property
    def too_short(self) -> int:
        return sum(len(runs) < similarity.MIN_RUNS for runs in self.runs.values())

    @cached_property
    def classmates(self) -> dict[int, list[Match[int]]]:
        return similarity.closest(self.runs)

    @cached_property
    def originals(self) -> dict[int, Match[str]]:
        """Only the closest, since each model answer builds on the one before."""
        known = {name: self.own_runs(joined(each.files)) for name, each in self.known.items()}
        found = {}
        for pk, runs in self.runs.items():
            alike = [name for name in known if similarity.share(runs, known[name])]
            if name := max(alike, key=lambda name: len(runs & known[name]), default=None):
                found[pk] = Match(name, similarity.share(runs, known[name]))
        return found

    @cached_property
    def known(self) -> dict[str, Original]:
        exercise = self._assignment.exercise
        house = [Original(name, True, files) for name, files in exercise.house_bots().items()]
        answers = [
            Original(goal.name, False, {FILE_NAME: exercise.model_answer(goal)})
            for goal in exercise.goals
        ]
        return {each.name: each for each in house + answers}

    def own_runs(self, text: str) -> Runs:
        return similarity.runs_in(text) - self._given

    @cached_property
    def _given(self) -> Runs:
        return set().union(*map(similarity.runs_in, _given_code(self._assignment)))

    @cached_property
    def _texts(self) -> dict[int, str]:
        return {pk: joined(files_of(version)) for pk, version in self.versions.items()}


def similar_to(assignment: Assignment, marks: Sequence[Mark]) -> dict[int, str]:
    """For the CSV, by the student's id."""
    comparison = Comparison(assignment, marks)
    names = {mark.student.pk: str(mark.student) for mark in marks}
    found = {pk: [str(comparison.known[each.other])] for pk, each in comparison.originals.items()}
    for pk, matches in comparison.classmates.items():
        found.setdefault(pk, []).extend(names[match.other] for match in matches)
    return {pk: "; ".join(others) for pk, others in found.items()}


def joined(files: Mapping[str, str]) -> str:
    return "\n".join(files.values())


def _given_code(assignment: Assignment) -> Iterator[str]:
    """What every student was shown, and may use."""
    exercise = assignment.exercise
    yield from (exercise.starter, assignment.starter, assignment.instructions)
    for goal in exercise.goals:
        for hint in goal.hints:
            yield from hint.split("```")[1::2]


def _versions(assignment: Assignment, marks: Sequence[Mark]) -> dict[int, Version]:
    saved = Version.objects.filter(bot=OuterRef("bot"), is_saved=True).values("pk")[:1]
    last = dict(assignment.works.annotate(last=Subquery(saved)).values_list("student", "last"))
    students = {
        mark.version.pk if mark.version else last.get(mark.student.pk): mark.student.pk
        for mark in marks
    }
    wanted = Version.objects.filter(pk__in=[pk for pk in students if pk]).order_by("pk")
    return {
        students[each.pk]: each for each in wanted.only("number", "created", "source", "helpers")
    }
