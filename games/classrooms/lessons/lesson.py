from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from django.db import transaction
from django.db.models import F, QuerySet, Sum

from games.bulls_and_cows.models import Puzzle
from games.classrooms.models import Claim, Pupil, Room, Round
from games.common.models import Versioned
from games.common.names import fold
from games.common.pages import Request
from games.common.refusal import Refusal

MOST_PUPILS = 100
MOST_ROUNDS = 50
MOST_CLAIMS = 3  # Open requests for one place.

Delay = Literal["own", "opponent"]


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"Someone here is already called “{name}”. Try adding an initial.")


class Lesson(ABC):
    """Every change to a room. Moves are not among them: they go straight to the games."""

    templates: str  # The folder of this game's pages.

    def __init__(self, room: Room) -> None:
        self.room = room

    def admit(self, visitor: str, name: str) -> None:
        with self._changing():
            if self.room.pupils.filter(visitor=visitor).exists():
                return
            self._require_free(name, self.room.pupils.all())
            if self.room.is_locked:
                raise Refusal("This room is locked. Ask your teacher to unlock it.")
            if self.room.pupils.count() >= MOST_PUPILS:
                raise Refusal(f"This room is full: it holds {MOST_PUPILS} pupils.")
            self.claims.filter(visitor=visitor).delete()
            self.room.lost_places.filter(visitor=visitor).delete()
            self._seat(self.room.pupils.create(visitor=visitor, name=name))

    def welcome_back(self, pupil_id: int) -> None:
        with self._changing():
            self.room.pupils.filter(pk=pupil_id).update(is_away=False)
            self._seat(self._pupil(pupil_id))

    def rename(self, pupil_id: int, name: str) -> None:
        with self._changing():
            pupil = self._pupil(pupil_id)
            self._require_free(name, self.room.pupils.exclude(pk=pupil_id))
            pupil.name = name
            pupil.save(update_fields=["name"])
            self._update_games(pupil.visitor, pupil)

    def remove(self, pupil_id: int) -> None:
        with self._changing():
            for pupil in self.room.pupils.filter(pk=pupil_id):
                self._note_lost_place(pupil)
                self._withdraw(pupil)
                pupil.delete()

    @property
    def claims(self) -> QuerySet[Claim]:
        return Claim.objects.filter(pupil__room=self.room).select_related("pupil")

    def claim_place(self, visitor: str, name: str) -> None:
        with self._changing():
            pupil = _namesake(name, self.room.pupils.all())
            if pupil is None:
                raise Refusal(f"Nobody here is called “{name}”.")
            if not self.room.pupils.filter(visitor=visitor).exists():
                if pupil.claims.exclude(visitor=visitor).count() >= MOST_CLAIMS:
                    raise Refusal(
                        f"{MOST_CLAIMS} browsers are asking for this place already. "
                        "Ask your teacher to answer them first."
                    )
                self.claims.filter(visitor=visitor).exclude(pupil=pupil).delete()
                pupil.claims.get_or_create(visitor=visitor)

    def give_place_back(self, claim_id: int) -> None:
        with self._changing():
            if claim := self.claims.filter(pk=claim_id).first():
                pupil, old_visitor = claim.pupil, claim.pupil.visitor
                self._note_lost_place(pupil)
                pupil.visitor = claim.visitor
                pupil.save(update_fields=["visitor"])
                pupil.claims.all().delete()
                self._update_games(old_visitor, pupil)

    def drop_claim(self, claim_id: int) -> None:
        with self._changing():
            self.claims.filter(pk=claim_id).delete()

    def lock(self, is_locked: bool) -> None:
        with self._changing():
            self.room.is_locked = is_locked

    def allow_help(self, allows_help: bool) -> None:
        with self._changing():
            self.room.allows_help = allows_help
            Puzzle.objects.filter(round__room=self.room).update(allows_help=allows_help)

    def start_round(self, secret: str = "") -> None:
        """Does nothing during a round, so a double click starts one."""
        with self._changing():
            if not self.room.is_playing:
                if self.room.round_number >= MOST_ROUNDS:
                    raise Refusal(f"A room holds {MOST_ROUNDS} rounds. Open a new one to play on.")
                self.room.round_number += 1
                self.room.is_playing = True
                self._deal(self.room.rounds.create(number=self.room.round_number), secret)

    def end_round(self) -> None:
        with self._changing():
            if self.room.is_playing:
                self.room.is_playing = False
                self._stop_games()

    def delete_room(self) -> None:
        with transaction.atomic():
            for room in Room.objects.select_for_update().filter(pk=self.room.pk):
                room.delete()

    def progress(self) -> int:
        """A number that every move in this round raises."""
        return self.current_games.aggregate(sum=Sum("version"))["sum"] or 0

    def is_current(self, game_id: str) -> bool:
        return game_id in self.current_games.values_list("pk", flat=True)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Raising the version locks the room's row, so changes take turns on any database."""
        with transaction.atomic():
            if not Room.objects.filter(pk=self.room.pk).update(version=F("version") + 1):
                raise Refusal("This room has been deleted.")
            self.room.refresh_from_db()
            yield
            self.room.save()

    @property
    def _round(self) -> Round:
        return self.room.rounds.select_related("puzzle").get(number=self.room.round_number)

    def _pupil(self, pupil_id: int) -> Pupil:
        if pupil := self.room.pupils.filter(pk=pupil_id).first():
            return pupil
        raise Refusal("That pupil is no longer in the room.")

    def _require_free(self, name: str, others: QuerySet[Pupil]) -> None:
        if namesake := _namesake(name, others):
            raise NameTaken(namesake.name)

    def _note_lost_place(self, pupil: Pupil) -> None:
        if game := self._game_of(pupil):
            self.room.lost_places.create(visitor=pupil.visitor, game_id=game.pk)

    def _seat(self, pupil: Pupil) -> None:
        if self.room.is_playing:
            self._deal_late(pupil)

    @property
    @abstractmethod
    def current_games(self) -> QuerySet[Any]:
        """Those of the latest round."""

    @abstractmethod
    def _game_of(self, pupil: Pupil) -> Versioned | None:
        """The pupil's game of the latest round."""

    @abstractmethod
    def _deal(self, new_round: Round, secret: str) -> None:
        """Starts the games of a round."""

    @abstractmethod
    def _deal_late(self, pupil: Pupil) -> None:
        """Starts a game for a pupil who has none in this round."""

    @abstractmethod
    def _stop_games(self) -> None: ...

    @abstractmethod
    def _update_games(self, visitor: str, pupil: Pupil) -> None:
        """Gives the visitor's games the name and the browser that the pupil has now."""

    @abstractmethod
    def _withdraw(self, pupil: Pupil) -> None:
        """Leaves no game that the pupil can play, or that names them."""

    @abstractmethod
    def projector_context(self, pupils: Sequence[Pupil]) -> dict[str, Any]: ...

    @abstractmethod
    def game_context(self, request: Request, pupil: Pupil) -> dict[str, Any]:
        """What the game's own page needs, or nothing if the pupil has no game in this round."""

    @abstractmethod
    def standing(self, pupil: Pupil) -> str:
        """What to tell the pupil after a round."""

    @abstractmethod
    def results(self) -> Iterator[Sequence[object]]:
        """A spreadsheet's rows, the headings first."""

    def delay(self, pupil: Pupil) -> Delay | None:
        """Who is holding up the pupil's game, if anyone."""
        return None

    def claim_win(self, pupil: Pupil) -> None:
        raise Refusal("Nobody is keeping you waiting.")


def _namesake(name: str, pupils: QuerySet[Pupil]) -> Pupil | None:
    """A stored room may hold two names that look alike, so the very same name comes first."""
    folded = fold(name)
    alike = [pupil for pupil in pupils if fold(pupil.name) == folded]
    return min(alike, key=lambda pupil: pupil.name != name, default=None)
