from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from games.classrooms.activity import Alert
from games.classrooms.matches import MatchActivity, locked
from games.classrooms.models import Round, Student
from games.classrooms.ranking import ranked
from games.classrooms.views.joining import own_place
from games.common.live import presence
from games.common.matches.seats import Seat
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.tic_tac_toe.analysis import cell_values
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.display import cells, page_context
from games.tic_tac_toe.models import MARKS, Concession, Game, computer_seat
from games.tic_tac_toe.pairing import COMPUTER, pair_up
from games.tic_tac_toe.review import review
from games.tic_tac_toe.rules import Board, Mark

MOVE_TIMEOUT = timedelta(seconds=45)
WARN_AFTER = timedelta(seconds=30)
WINS, TIES, LOSSES = "Wins", "Ties", "Losses"
Score = Counter[str]
_AGAINST = {level.value: phrase("Computer: %(level)s", level=level.label) for level in Level}


class RoundForm(forms.Form):
    level = forms.ChoiceField(
        required=False,
        choices={"": phrase("A classmate")} | _AGAINST,
        error_messages={"invalid_choice": gettext_lazy("Choose a level: easy, medium, perfect.")},
    )


@require_POST
def claim_win(request: Request, code: str) -> HttpResponse:
    if student := own_place(request, code):
        with suppress(Refusal):  # The page that follows shows how things stand.
            TicTacToe(student.room).claim_win(student)
    return redirect("classrooms:join", code)


class TicTacToe(MatchActivity[Game]):
    """Students play in pairs, or each against the computer."""

    model = Game
    slug = "tic-tac-toe"
    title = phrase("Tic-Tac-Toe")
    summary = phrase("Students play in pairs, with a new opponent in each round.")
    scoring = phrase("A round is worth up to 2 points: 2 for a win, and 1 for a tie.")
    templates = "tic_tac_toe/classroom"
    lesson_plan = "minimax_lesson"
    figures: ClassVar = dict.fromkeys([WINS, TIES, LOSSES], sum)
    round_form = RoundForm
    routes = (path("join/<str:code>/win/", claim_win, name="claim_win"),)

    @property
    def _computer(self) -> Seat:
        return computer_seat(Level(self.options.get("level") or Level.MEDIUM))

    def start_round(self, new_round: Round, chosen: dict[str, Any]) -> None:
        here = self.room.present()
        present = [student for student in self.room.players() if student.visitor in here]
        seats = {student.visitor: Seat(str(student), student.visitor) for student in present}
        self.options["level"] = chosen["level"]
        if chosen["level"]:
            pairs = [(visitor, COMPUTER) for visitor in seats]
        else:
            earlier = [_visitors(game) for game in self.games.exclude(round=None)]
            pairs = pair_up(list(seats), earlier, self.rounds.count())
        for x, o in pairs:
            other = self._computer if o == COMPUTER else seats[o]
            Game.start([seats[x], other], room=self.room, round=new_round)

    def add_latecomer(self, student: Student) -> None:
        if not self.game_of(student):
            latest = self.room.rounds.get(number=self.room.round_number)
            seat = Seat(str(student), student.visitor)
            Game.start([seat, self._computer], room=self.room, round=latest)

    def end_round(self) -> None:
        present, now = self.room.present(), timezone.now()
        ended = min(now, self.room.ends_at or now)  # The timer may have run out some time ago.
        for game in locked(self.current_games.filter(is_over=False)):
            if self._clock_started(game) + MOVE_TIMEOUT < ended:
                _forfeit(game, game.board.turn, present)
            else:
                game.call_off()

    def remove_student(self, student: Student) -> None:
        present = self.room.present()
        for game in locked(self.games.filter(members__visitor=student.visitor, is_over=False)):
            _forfeit(game, game.marks_of(student.visitor)[0], present)
        super().remove_student(student)

    def alert(self, student: Student) -> Alert:
        game = self.game_of(student)
        return self._alert(game, student) if game else Alert()

    def _alert(self, game: Game, student: Student) -> Alert:
        if game.result or game.level:
            return Alert(game=game, has_finished=bool(game.result))
        is_own_turn = game.board.turn in game.marks_of(student.visitor)
        code, wait = ("move-soon", WARN_AFTER) if is_own_turn else ("may-claim", MOVE_TIMEOUT)
        due = self._clock_started(game) + wait
        return Alert(code, game) if due < timezone.now() else Alert("", game, changes_at=due)

    def _clock_started(self, game: Game) -> datetime:
        """Time in which nobody could reach the room does not count."""
        return max(game.turn_started, presence.reachable_since(self.room.place))

    def claim_win(self, student: Student) -> None:
        with self.room.changing():
            for game in locked(self.current_games.filter(members__visitor=student.visitor)):
                if self._alert(game, student).notice_code == "may-claim":
                    _forfeit(game, game.board.turn, present={student.visitor})

    def start_practice(self, student: Student) -> str:
        seat = Seat(str(student), student.visitor)
        return Game.start([seat, self._computer], room=self.room).pk

    def practice_of(self, student: Student) -> Game | None:
        return Game.find(student.practice_id)

    def end_practice(self, student: Student) -> None:
        for game in locked(Game.objects.filter(pk=student.practice_id, is_over=False)):
            game.call_off()

    def projector_context(self, students: Sequence[Student]) -> dict[str, Any]:
        games = list(self.current_games)
        here = self.room.present()
        return {
            "tiles": [(game, _sides(game, students)) for game in games],
            "away": [g for g in games if not (g.result or here & {*_visitors(g)})],
            "finished": sum(bool(game.result) for game in games),
        }

    def count_moves(self, game: Game) -> int:
        return len(game.moves)

    def board_context(self, game: Game, move: int, students: Sequence[Student]) -> dict[str, Any]:
        board = Board(game.board.moves[:move])
        # While the game goes on, its players would read the best move off the wall.
        steps = review(game.board, game.winner) if game.is_over else []
        values = cell_values(board) if game.is_over and not board.outcome else {}
        x, o = (name for _, name in _sides(game, students))
        return {
            "title": phrase("%(x)s (X) against %(o)s (O)", x=x, o=o),
            "board": board,
            "cells": cells(board, values),
            "concession": game.concession if move == len(game.moves) else "",
            "loser": game.winner and game.winner.other,
            "step": steps[move - 1] if steps and move else None,
        }

    def game_context(self, request: Request, game: Game) -> dict[str, Any]:
        return page_context(request, game)

    def points(self, round_number: int) -> dict[str, float]:
        return {visitor: _points(score) for visitor, score in self._scores(round_number).items()}

    def measure(self, round_number: int) -> dict[str, dict[str, float]]:
        scores = self._scores(round_number).items()
        return {visitor: {name: score[name] for name in self.figures} for visitor, score in scores}

    def results(self) -> Iterator[Sequence[object]]:
        yield "Place", "Nickname", "Points", *self.figures
        scores = self._scores()
        rows = [(str(student), scores[student.visitor]) for student in self.room.students.all()]
        for place, (name, score) in ranked(rows, lambda row: (-_points(row[1]),)):
            yield place, name, _points(score), *(score[figure] for figure in self.figures)

    def _scores(self, round_number: int | None = None) -> defaultdict[str, Score]:
        """By visitor, for one round or for all. A round counts once it has ended."""
        games = self.games.filter(round__number__lte=self.room.rounds_ended)
        if round_number:
            games = games.filter(round__number=round_number)
        scores: defaultdict[str, Score] = defaultdict(Counter)
        for game in games.only("seats_data", "is_over", "winners", "concession"):
            is_decided = game.is_over and game.concession != Concession.STOPPED
            for number, visitor in enumerate(_visitors(game)):
                ending = WINS if number in game.winners else LOSSES if game.winners else TIES
                scores[visitor][ending] += is_decided
        return scores


def _points(score: Score) -> int:
    return 2 * score[WINS] + score[TIES]


def _sides(game: Game, students: Sequence[Student]) -> list[tuple[Mark, str]]:
    names = {student.visitor: student.name for student in students}
    return [(MARKS[n], names.get(seat.visitor, seat.name)) for n, seat in enumerate(game.seats)]


def _visitors(game: Game) -> tuple[str, str]:
    return game.seat(Mark.X).visitor, game.seat(Mark.O).visitor


def _forfeit(game: Game, loser: Mark, present: Collection[str]) -> None:
    """Only a student who is there wins by forfeit. Otherwise the game is worth nothing."""
    if game.seat(loser.other).visitor in present:
        game.forfeit(loser)
    else:
        game.call_off()
