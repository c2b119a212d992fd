from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F, QuerySet

from games.bulls_and_cows.models import Game, Puzzle, random_secret
from games.bulls_and_cows.smart_guy import SmartGuy
from games.bulls_and_cows.views.playing import game_context
from games.classrooms.lessons.lesson import Lesson
from games.classrooms.models import Pupil, Round
from games.classrooms.ranking import ranked
from games.common.pages import Request

LAST_BAR = 12  # It holds all the longer games too.


class Bar(NamedTuple):
    label: str
    pupils: int
    is_smart_guys: bool


class BullsAndCows(Lesson):
    """Everyone works on the same secret."""

    templates = "classrooms/bulls_and_cows"

    @property
    def current_games(self) -> QuerySet[Game]:
        return self._games.filter(puzzle__round__number=self.room.round_number)

    @property
    def _games(self) -> QuerySet[Game]:
        games = Game.objects.filter(puzzle__round__room=self.room)
        return games.select_related("puzzle").order_by("created")

    @property
    def _puzzle(self) -> Puzzle:
        return Puzzle.objects.get(round__room=self.room, round__number=self.room.round_number)

    def _game_of(self, pupil: Pupil) -> Game | None:
        return self.current_games.filter(visitor=pupil.visitor).first()

    def _deal(self, new_round: Round, secret: str) -> None:
        new_round.puzzle = Puzzle.objects.create(
            secret=secret or random_secret(),
            hosted_at=self.room.join_url,
            allows_help=self.room.allows_help,
            hides_until_closed=True,
        )
        new_round.save()
        for pupil in self.room.pupils.all():
            new_round.puzzle.game_for(pupil.visitor, pupil.name)

    def _deal_late(self, pupil: Pupil) -> None:
        self._puzzle.game_for(pupil.visitor, pupil.name)

    def _stop_games(self) -> None:
        self._puzzle.close()

    def _update_games(self, visitor: str, pupil: Pupil) -> None:
        # A new name alone keeps the version, or the pupil's next guess would be refused.
        version = F("version") + int(visitor != pupil.visitor)
        games = self._games.filter(visitor=visitor)
        games.update(visitor=pupil.visitor, name=pupil.name, version=version)

    def _withdraw(self, pupil: Pupil) -> None:
        self._games.filter(visitor=pupil.visitor).delete()

    def projector_context(self, pupils: Sequence[Pupil]) -> dict[str, Any]:
        games = list(self.current_games)
        if self.room.is_playing:
            return {
                "tiles": [(game, _best_signs(game)) for game in games],
                "finished": sum(game.is_over for game in games),
            }
        secret = self._puzzle.secret
        smart_guys_count = len(SmartGuy().guesses_for(secret))
        bars = _histogram(games, smart_guys_count)
        return {
            "secret": secret,
            "ranking": ranked(games, _merit),
            "cracked": sum(game.won for game in games),
            "smart_guys_count": smart_guys_count,
            "bars": bars,
            "tallest": max(1, *(bar.pupils for bar in bars)),
        }

    def game_context(self, request: Request, pupil: Pupil) -> dict[str, Any]:
        game = self._game_of(pupil)
        return game_context(request, game) if game else {}

    def standing(self, pupil: Pupil) -> str:
        ranking = ranked(self.current_games, _merit)
        for place, game in ranking:
            if game.visitor == pupil.visitor and game.won:
                return f"You came {ordinal(place)} of {len(ranking)}."
        return ""

    def results(self) -> Iterator[Sequence[object]]:
        yield "Round", "Place", "Nickname", "Result", "Guesses", "Asked for help"
        for each in self.room.rounds.order_by("number"):
            for place, game in ranked(self._games.filter(puzzle__round=each), _merit):
                result = "cracked" if game.won else "gave up" if game.gave_up else "unfinished"
                counts = len(game.guesses), len(game.helped_after)
                yield each.number, place if game.won else "", game.name, result, *counts


def _merit(game: Game) -> tuple[int, ...]:
    return (0, len(game.guesses), bool(game.helped_after)) if game.won else (1,)


def _best_signs(game: Game) -> str:
    answers = [turn.answer for turn in game.history]
    return max(answers, key=lambda answer: (sum(answer), answer.bulls)).signs if answers else ""


def _histogram(games: Sequence[Game], smart_guys_count: int) -> list[Bar]:
    wins = Counter(min(len(game.guesses), LAST_BAR) for game in games if game.won)
    return [
        Bar(f"{count}{'+' if count == LAST_BAR else ''}", wins[count], count == smart_guys_count)
        for count in range(1, LAST_BAR + 1)
    ]
