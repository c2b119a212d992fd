from typing import Any, Generic

from django.db.models import Count, QuerySet

from games.classrooms import nicknames
from games.classrooms.activity import Activity
from games.classrooms.models import Student
from games.common.ids import new_id
from games.common.matches.lobby import M
from games.common.matches.seats import Seat


class MatchActivity(Activity, Generic[M]):
    """For a game whose model is a `Match` and `Hosted`. It keeps the students in their seats."""

    model: type[M]

    @property
    def games(self) -> QuerySet[M]:
        """Those for practice too."""
        games: QuerySet[Any] = self.model._default_manager.all()
        return games.filter(room=self.room)

    @property
    def current_games(self) -> QuerySet[M]:
        return self.games.filter(round__number=self.room.round_number).order_by("created")

    def game_of(self, student: Student) -> M | None:
        return self.current_games.filter(members__visitor=student.visitor).first()

    def count_players(self) -> int:
        return self.current_games.aggregate(players=Count("members"))["players"] or 0

    def game_ids(self, student: Student) -> list[str]:
        return [game.pk for game in self.games.filter(members__visitor=student.visitor).only("pk")]

    def update_student(self, old_visitor: str, student: Student) -> None:
        self._reseat(old_visitor, Seat(str(student), student.visitor))

    def remove_student(self, student: Student) -> None:
        """The games stay, because the opponents keep their points."""
        self._reseat(student.visitor, Seat(nicknames.FORMER, new_id()))

    def _reseat(self, visitor: str, seat: Seat) -> None:
        for game in locked(self.games.filter(members__visitor=visitor)):
            game.reseat(game.numbers_of(visitor)[0], seat)


def locked(games: QuerySet[M]) -> QuerySet[M]:
    """So that no move comes between reading a game and changing it."""
    return games.select_for_update(of=["self"])
