from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.classrooms.activities.base import Activity, Alert
from games.classrooms.activities.pairing import COMPUTER, pair_up
from games.classrooms.activities.ranking import ranked
from games.classrooms.models import Pupil, Round
from games.classrooms.views.joining import own_place
from games.common.ids import new_id
from games.common.pages import Request
from games.common.refusal import Refusal
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.display import page_context
from games.tic_tac_toe.models import Concession, Game, Seat
from games.tic_tac_toe.rules import Mark

MOVE_TIMEOUT = timedelta(seconds=45)
WARN_AFTER = timedelta(seconds=30)
THE_COMPUTER = Seat.computer(Level.MEDIUM)


class Score(NamedTuple):
    pupil: Pupil
    wins: int
    ties: int
    losses: int

    @property
    def points(self) -> int:
        return 2 * self.wins + self.ties


@require_POST
def claim_win(request: Request, code: str) -> HttpResponse:
    if pupil := own_place(request, code):
        with suppress(Refusal):  # The page that follows shows how things stand.
            TicTacToe(pupil.room).claim_win(pupil)
    return redirect("classrooms:join", code)


class TicTacToe(Activity):
    """Pupils play in pairs, and collect points over the rounds. A round's items are its games."""

    slug = "tic-tac-toe"
    title = "Tic-Tac-Toe"
    summary = "Pupils play in pairs, with a new opponent in each round."
    templates = "classrooms/tic_tac_toe"
    routes = (path("join/<str:code>/win/", claim_win, name="claim_win"),)

    @property
    def _games(self) -> QuerySet[Game]:
        return Game.objects.filter(pk__in=self.item_ids())

    @property
    def current_games(self) -> QuerySet[Game]:
        return Game.objects.filter(pk__in=self.item_ids(self.room.round_number)).order_by("created")

    def game_of(self, pupil: Pupil) -> Game | None:
        return self.current_games.filter(_seats(pupil.visitor)).first()

    def start_round(self, new_round: Round, chosen: dict[str, Any]) -> None:
        present = self.room.pupils.filter(is_away=False)
        seats = {pupil.visitor: Seat(pupil.name, pupil.visitor) for pupil in present}
        earlier = list(self._games.values_list("x_visitor", "o_visitor"))
        for x, o in pair_up(list(seats), earlier, new_round.number):
            self._start(new_round, seats[x], THE_COMPUTER if o == COMPUTER else seats[o])

    def add_latecomer(self, pupil: Pupil) -> None:
        if not self.game_of(pupil):
            latest = self.room.rounds.get(number=self.room.round_number)
            self._start(latest, Seat(pupil.name, pupil.visitor), THE_COMPUTER)

    def _start(self, its_round: Round, x: Seat, o: Seat) -> None:
        game = Game.start(x, o, counts=True, page_url=self.room.join_url)
        its_round.items.create(item_id=game.pk)

    def end_round(self) -> None:
        present = self.room.present()
        for game in _locked(self.current_games.filter(result="")):
            if _clock_started(game, present) + MOVE_TIMEOUT < timezone.now():
                self._time_out(game, present)
            else:
                game.call_off()

    def _time_out(self, game: Game, present: Collection[str]) -> None:
        slow = game.board.turn
        away = {game.seat(slow).visitor} | {game.seat(slow.other).visitor}.difference(present)
        self.room.pupils.filter(visitor__in=away).update(is_away=True)
        _forfeit(game, slow, present)

    def update_pupil(self, old_visitor: str, pupil: Pupil) -> None:
        for game in _locked(self._games.filter(_seats(old_visitor))):
            game.reseat(game.marks_of(old_visitor)[0], Seat(pupil.name, pupil.visitor))

    def remove_pupil(self, pupil: Pupil) -> None:
        # The games stay, because the opponents keep their points.
        present = self.room.present()
        for game in _locked(self._games.filter(_seats(pupil.visitor))):
            [mark] = game.marks_of(pupil.visitor)
            if not game.result:
                _forfeit(game, mark, present)
            game.reseat(mark, Seat("A former pupil", new_id()))

    def alert(self, pupil: Pupil) -> Alert:
        game = self.game_of(pupil)
        return self._alert(game, pupil) if game else Alert()

    def _alert(self, game: Game, pupil: Pupil) -> Alert:
        if game.result or game.level:
            return Alert()
        is_own_turn = game.board.turn in game.marks_of(pupil.visitor)
        word, wait = ("move-soon", WARN_AFTER) if is_own_turn else ("may-claim", MOVE_TIMEOUT)
        due = _clock_started(game, self.room.present()) + wait
        return Alert(word, game) if due < timezone.now() else Alert("", game, changes_at=due)

    def claim_win(self, pupil: Pupil) -> None:
        with self.room.changing():
            for game in _locked(self.current_games.filter(_seats(pupil.visitor))):
                if self._alert(game, pupil).word == "may-claim":
                    self._time_out(game, present={pupil.visitor})

    def delete_games(self) -> None:
        self._games.delete()

    def projector_context(self, pupils: Sequence[Pupil]) -> dict[str, Any]:
        games = list(self.current_games)
        return {
            "tiles": [(game, [(mark, game.seat(mark).name) for mark in Mark]) for game in games],
            "finished": sum(bool(game.result) for game in games),
            "standings": self._standings(pupils),
        }

    def game_context(self, request: Request, game: Game) -> dict[str, Any]:
        return page_context(request, game)

    def standing(self, pupil: Pupil) -> str:
        standings = self._standings(list(self.room.pupils.all()))
        for place, score in standings:
            if score.pupil == pupil:
                points = f"{score.points} point{pluralize(score.points)}"
                return f"You are {ordinal(place)} of {len(standings)}, with {points}."
        return ""

    def results(self) -> Iterator[Sequence[object]]:
        yield "Place", "Nickname", "Points", "Wins", "Ties", "Losses"
        for place, score in self._standings(list(self.room.pupils.all())):
            yield place, score.pupil.name, score.points, score.wins, score.ties, score.losses

    def _standings(self, pupils: Sequence[Pupil]) -> list[tuple[int, Score]]:
        decided = self._games.exclude(result="").exclude(concession=Concession.STOPPED)
        wins, ties, losses = Counter[str](), Counter[str](), Counter[str]()
        for x, o, result in decided.values_list("x_visitor", "o_visitor", "result"):
            for mark, visitor in zip(Mark, (x, o), strict=True):
                (ties if result == "tie" else wins if result == mark else losses)[visitor] += 1
        scores = [Score(p, wins[p.visitor], ties[p.visitor], losses[p.visitor]) for p in pupils]
        return ranked(scores, lambda score: (-score.points,))


def _seats(visitor: str) -> Q:
    return Q(x_visitor=visitor) | Q(o_visitor=visitor)


def _clock_started(game: Game, present: Mapping[str, datetime]) -> datetime:
    """Time in which nobody could reach the room does not count."""
    return max(game.turn_started, min(present.values(), default=timezone.now()))


def _locked(games: QuerySet[Game]) -> QuerySet[Game]:
    """So that no move comes between reading a game and changing it."""
    return games.select_for_update()


def _forfeit(game: Game, loser: Mark, present: Collection[str]) -> None:
    """Only a pupil who is there wins by forfeit. Otherwise the game is worth nothing."""
    if game.seat(loser.other).visitor in present:
        game.forfeit(loser)
    else:
        game.call_off()
