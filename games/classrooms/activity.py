from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.db.models import QuerySet, Sum
from django.http import Http404
from django.urls import URLPattern

from games.classrooms.models import Room, Round, Student
from games.common.models import Versioned
from games.common.pages import Request

PARTS = "styles", "how_to_play", "notice", "menu", "badges", "round_options"


class Alert(NamedTuple):
    """What a student is told about their game, and what can change that."""

    notice_code: str = ""  # For the `notice` part.
    game: Versioned | None = None
    changes_at: datetime | None = None
    has_finished: bool = False  # The room then offers practice.


class Activity(ABC):
    """Adapts one game to a room. Moves do not pass through it: they go straight to the game.

    Its rows are `Hosted`, its views use `asks_room`, and a move signals the room's `moves_topic`.
    """

    slug: str  # Stored with rooms and rounds.
    title: str  # A phrase, since a spreadsheet's headings have it in English.
    summary: str
    scoring = ""  # A sentence for the projector, on how `points` are given.
    templates: str  # A folder with game.html, playing.html, results.html and parts.html.
    lesson_plan = ""  # The name of its route.
    # What `measure` gives: each figure's heading, and how its values over the rounds combine.
    figures: ClassVar[Mapping[str, Callable[[list[Any]], object]]] = {}
    round_form: type[forms.Form] = forms.Form  # What the teacher chooses for each round.
    routes: Sequence[URLPattern] = ()
    do_not_call_in_templates = True  # The list of games shows the classes themselves.

    def __init__(self, room: Room) -> None:
        self.room = room

    # What every game must say.

    @property
    @abstractmethod
    def current_games(self) -> QuerySet[Any]:
        """The games of the latest round."""

    @abstractmethod
    def game_of(self, student: Student) -> Versioned | None:
        """The student's game of the latest round."""

    @abstractmethod
    def start_round(self, new_round: Round, chosen: dict[str, Any]) -> None:
        """Starts the games of `room.players()`. `chosen` is the data of `round_form`."""

    @abstractmethod
    def add_latecomer(self, student: Student) -> None:
        """Starts a game for the student, unless they have one in this round."""

    @abstractmethod
    def update_student(self, old_visitor: str, student: Student) -> None:
        """Gives the student's games their new name or browser."""

    @abstractmethod
    def remove_student(self, student: Student) -> None:
        """Leaves no game that the student can play, or that names them."""

    @abstractmethod
    def game_context(self, request: Request, game: Any) -> dict[str, Any]:
        """For game.html, which shows a student their game."""

    @abstractmethod
    def points(self, round_number: int) -> dict[str, float]:
        """Each visitor's points for a round that has ended: from 0 to 2, in every game alike."""

    # What a game may change.

    @property
    def parts(self) -> dict[str, str]:
        """The partials that the room's own pages include."""
        return {part: f"{self.templates}/parts.html#{part}" for part in PARTS}

    @property
    def options(self) -> dict[str, Any]:
        """What the teacher chose for all rounds. Change it inside `room.changing()`."""
        options: dict[str, Any] = self.room.options.setdefault(self.slug, {})
        return options

    @property
    def rounds(self) -> QuerySet[Round]:
        return self.room.rounds.filter(activity_slug=self.slug).order_by("number")

    def end_round(self) -> None:
        """Ends the games that still go on."""
        return

    def scene(self, students: Sequence[Student]) -> str | None:
        """The template that fills the projector, or None for the lobby."""
        if not (self.room.round_number and students):
            return None
        return f"{self.templates}/{'playing' if self.room.is_playing else 'results'}.html"

    def projector_context(self, students: Sequence[Student]) -> dict[str, Any]:
        """For the `scene`. The room says how many `tiles` have `finished`, or are `away`.

        Take names from `students`, since the teacher may have hidden the real ones.
        """
        return {}

    def progress(self) -> int:
        """Changes with every move in this round."""
        return self.current_games.aggregate(sum=Sum("version"))["sum"] or 0

    def count_players(self) -> int:
        """In the latest round."""
        return self.current_games.count()

    def alert(self, student: Student) -> Alert:
        return Alert()

    def game_ids(self, student: Student) -> list[str]:
        """Of all the student's games in this room that have pages of their own."""
        return []

    def standing(self, student: Student) -> str:
        """What to tell the student after a round, besides their total."""
        return ""

    def measure(self, round_number: int) -> dict[str, dict[str, float]]:
        """Each visitor's `figures` for a round that has ended. It is stored, so it may be slow."""
        return {}

    def results(self) -> Iterator[Sequence[object]]:
        """The rows of a spreadsheet, headings first, with "Nickname". The room adds its totals."""
        yield ["Nickname"]
        yield from ([str(student)] for student in self.room.students.all())

    # For a game whose `alert` can say that a student has finished.

    def start_practice(self, student: Student) -> str:
        """Starts a game to play alone, and returns its id."""
        return ""

    def practice_of(self, student: Student) -> Versioned | None:
        return None

    def end_practice(self, student: Student) -> None:
        return None

    # For a game whose scenes link to `classrooms:board`. It needs a board.html too.

    def count_moves(self, game: Any) -> int:
        raise Http404

    def board_context(self, game: Any, move: int, students: Sequence[Student]) -> dict[str, Any]:
        """For board.html: the game after so many moves, with its `title`. The class sees it."""
        raise Http404
