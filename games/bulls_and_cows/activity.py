from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from games.bulls_and_cows import information
from games.bulls_and_cows.forms import SecretField, SecretInput
from games.bulls_and_cows.models import Game, Puzzle, random_secret
from games.bulls_and_cows.rules import Turn, answer
from games.bulls_and_cows.smart_guy import SmartGuy
from games.bulls_and_cows.views.playing import game_context
from games.bulls_and_cows.views.reviewing import review_context
from games.classrooms.activity import Activity, Alert
from games.classrooms.models import Room, Round, Student
from games.classrooms.ranking import leaderboard, ranked
from games.classrooms.views.rooms import in_own_room, show_menu
from games.common.pages import Request
from games.common.phrases import phrase

LAST_BAR = 12  # It holds all the longer games too.
PICTURES = 3
SKILL, CONTRADICTIONS = "Average skill (%)", "Total contradictions"


class Bar(NamedTuple):
    label: str
    students: int
    is_smart_guys: bool


class RoundForm(forms.Form):
    secret = SecretField(required=False, widget=SecretInput(placeholder=gettext_lazy("random")))


@require_POST
@in_own_room
def switch_help(request: Request, room: Room) -> HttpResponse:
    BullsAndCows(room).allow_help(request.POST.get("switch") == "on")
    return show_menu(request, room)


@require_safe
@in_own_room
def review(request: Request, room: Room, game_id: str) -> HttpResponse:
    if room.is_playing:
        return redirect(room)  # The class would see the digits.
    game = get_object_or_404(BullsAndCows(room).current_games, pk=game_id)
    _show_names([game], room.students_as_shown())
    context = review_context(request, game) | {"room": room, "is_player": False}
    return render(request, "bulls_and_cows/classroom/review.html", context)


class BullsAndCows(Activity):
    """All the games of a round share one puzzle."""

    slug = "bulls-and-cows"
    title = phrase("Bulls and Cows")
    summary = phrase("One secret for all. Who needs the fewest guesses?")
    scoring = phrase(
        "A round is worth up to 2 points: 1 for cracking the secret, "
        "and up to 1 for the share of the players that you beat."
    )
    templates = "bulls_and_cows/classroom"
    lesson_plan = "information_lesson"
    figures: ClassVar = {SKILL: lambda skills: round(100 * fmean(skills)), CONTRADICTIONS: sum}
    round_form = RoundForm
    routes = (
        path("classrooms/<str:code>/help/", switch_help, name="help"),
        path("classrooms/<str:code>/reviews/<id:game_id>/", review, name="review"),
    )

    def _games(self, round_number: int) -> QuerySet[Game]:
        games = Game.objects.filter(puzzle__room=self.room, puzzle__round__number=round_number)
        return games.select_related("puzzle").order_by("created")

    def _rivals(self, round_number: int) -> list[Game]:
        """Everyone gets a game, but a student who was absent and never guessed took no part."""
        rounds = self.room.rounds.filter(number=round_number)
        absent = set(rounds.values_list("absent__visitor", flat=True))
        games = self._games(round_number)
        return [
            game for game in games if game.guesses or game.gave_up or game.visitor not in absent
        ]

    def _games_of(self, visitor: str) -> QuerySet[Game]:
        """Includes practice games."""
        return Game.objects.filter(visitor=visitor, puzzle__room=self.room)

    @property
    def _puzzle(self) -> Puzzle:
        return Puzzle.objects.get(room=self.room, round__number=self.room.round_number)

    @property
    def current_games(self) -> QuerySet[Game]:
        return self._games(self.room.round_number)

    @property
    def allows_help(self) -> bool:
        return bool(self.options.get("allows_help", True))

    def allow_help(self, allows_help: bool) -> None:
        with self.room.changing():
            self.options["allows_help"] = allows_help
            Puzzle.objects.filter(round__room=self.room).update(allows_help=allows_help)

    def game_of(self, student: Student) -> Game | None:
        return self.current_games.filter(visitor=student.visitor).first()

    def game_ids(self, student: Student) -> list[str]:
        return list(self._games_of(student.visitor).values_list("pk", flat=True))

    def start_round(self, new_round: Round, chosen: dict[str, Any]) -> None:
        puzzle = Puzzle.objects.create(
            secret=chosen["secret"] or random_secret(),
            room=self.room,
            round=new_round,
            allows_help=self.allows_help,
            hides_until_closed=True,
        )
        for student in self.room.players():
            puzzle.game_for(student.visitor, str(student))

    def add_latecomer(self, student: Student) -> None:
        self._puzzle.game_for(student.visitor, str(student))

    def end_round(self) -> None:
        self._puzzle.close()

    def alert(self, student: Student) -> Alert:
        game = self.game_of(student)
        return Alert(game=game, has_finished=bool(game and game.is_over))

    def start_practice(self, student: Student) -> str:
        puzzle = Puzzle.objects.create(room=self.room)
        return puzzle.game_for(student.visitor, str(student)).pk

    def practice_of(self, student: Student) -> Game | None:
        return Game.objects.filter(pk=student.practice_id).first()

    def end_practice(self, student: Student) -> None:
        if game := self.practice_of(student):
            game.puzzle.close()

    def update_student(self, old_visitor: str, student: Student) -> None:
        # A new name alone keeps the version, or the student's next guess would be refused.
        version = F("version") + int(old_visitor != student.visitor)
        games = self._games_of(old_visitor)
        games.update(visitor=student.visitor, name=str(student), version=version)

    def remove_student(self, student: Student) -> None:
        self._games_of(student.visitor).delete()

    def projector_context(self, students: Sequence[Student]) -> dict[str, Any]:
        if self.room.is_playing:
            games, here = _show_names(list(self.current_games), students), self.room.present()
            return {
                "tiles": [(game, _best_signs(game)) for game in games],
                "away": [game for game in games if not (game.is_over or game.visitor in here)],
                "finished": sum(game.is_over for game in games),
            }
        games = _show_names(self._rivals(self.room.round_number), students)
        secret = self._puzzle.secret
        smart_guys = [Turn(each, answer(secret, each)) for each in SmartGuy().guesses_for(secret)]
        ranking = ranked(games, _rank_key)
        # A lucky hit leaves nothing to picture, so SmartGuy stands in for it.
        best = next((g for _, g in ranking[:1] if g.won and len(g.guesses) > PICTURES), None)
        history = best.history if best else smart_guys
        bars = _histogram(games, len(smart_guys))
        return {
            "secret": secret,
            "games": games,
            "ranking": leaderboard(ranking, lambda g: g.won, everyone=self.room.shows_everyone),
            "best": best,
            "first_turns": [history[: n + 1] for n in range(min(len(history), PICTURES))],
            "cracked": sum(game.won for game in games),
            "smart_guys_count": len(smart_guys),
            "bars": bars,
            "tallest": max(1, *(bar.students for bar in bars)),
        }

    def count_moves(self, game: Game) -> int:
        return len(game.guesses)

    def board_context(self, game: Game, move: int, students: Sequence[Student]) -> dict[str, Any]:
        _show_names([game], students)
        history = game.history[:move]
        return {
            "title": phrase("%(name)s’s game", name=game.name),
            "history": history,
            "outcome": information.outcomes(history)[-1] if history else None,
        }

    def game_context(self, request: Request, game: Game) -> dict[str, Any]:
        return game_context(request, game)

    def standing(self, student: Student) -> str:
        ranking = ranked(self._rivals(self.room.round_number), _rank_key)
        for place, game in ranking:
            if game.visitor == student.visitor and game.won:
                return phrase(
                    "You came %(place)s of %(total)s.", place=ordinal(place), total=len(ranking)
                )
        return ""

    def points(self, round_number: int) -> dict[str, float]:
        keys = [_rank_key(game) for game in self._rivals(round_number)]
        return {
            game.visitor: 1 + _share_beaten(_rank_key(game), keys) if game.won else 0
            for game in self._games(round_number)
        }

    def measure(self, round_number: int) -> dict[str, dict[str, float]]:
        return {game.visitor: _figures(game.history) for game in self._games(round_number)}

    def results(self) -> Iterator[Sequence[object]]:
        yield "Round", "Place", "Nickname", "Result", "Guesses", "Asked for help"
        for each in self.rounds:
            for place, game in ranked(self._games(each.number), _rank_key):
                result = "cracked" if game.won else "gave up" if game.gave_up else "unfinished"
                counts = len(game.guesses), len(game.helped_after)
                yield each.number, place if game.won else "", game.name, result, *counts


def _rank_key(game: Game) -> tuple[int, ...]:
    return (0, len(game.guesses), bool(game.helped_after)) if game.won else (1,)


def _share_beaten(own: tuple[int, ...], keys: Sequence[tuple[int, ...]]) -> float:
    """A tie counts half. A student who plays alone has beaten everyone."""
    beaten, tied = sum(key > own for key in keys), keys.count(own) - 1
    return (beaten + tied / 2) / (len(keys) - 1) if len(keys) > 1 else 1


def _figures(history: Sequence[Turn]) -> dict[str, float]:
    skill = information.skill(history)
    figures: dict[str, float] = {CONTRADICTIONS: information.contradictions(history)}
    return figures if skill is None else figures | {SKILL: skill}


def _show_names(games: list[Game], students: Sequence[Student]) -> list[Game]:
    """Gives the games the names that the projector may show. Nothing is saved."""
    names = {student.visitor: student.name for student in students}
    for game in games:
        game.name = names.get(game.visitor, "")
    return games


def _best_signs(game: Game) -> str:
    answers = [turn.answer for turn in game.history]
    return max(answers, key=lambda answer: (sum(answer), answer.bulls)).signs if answers else ""


def _histogram(games: Sequence[Game], smart_guys_count: int) -> list[Bar]:
    wins = Counter(min(len(game.guesses), LAST_BAR) for game in games if game.won)
    return [
        Bar(f"{count}{'+' if count == LAST_BAR else ''}", wins[count], count == smart_guys_count)
        for count in range(1, LAST_BAR + 1)
    ]
