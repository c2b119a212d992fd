"""The final scores, in the parts that the page counts up on the map."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.utils.translation import gettext

from games.common.phrases import phrase
from games.common.text import isolated
from games.trains import narration
from games.trains.events import Scored
from games.trains.map import Connection, Destination
from games.trains_site.play import coaching
from games.trains_site.play.models import Game

# Gives the JSON that makes the map show this track and these destinations.
OnMap = Callable[[Iterable[Connection], Iterable[Destination]], str]


class ScorePart(NamedTuple):
    points: int
    label: str
    shown: str  # The JSON of what the map shows for it.

    @property
    def signed(self) -> str:
        return narration.signed(self.points)


class Score(NamedTuple):
    number: int
    name: str
    place: int | None  # Equal scores share one, and whoever resigned has none.
    parts: list[ScorePart]
    total: int
    wins: bool
    was_replaced: bool


def final_scores(game: Game, on_map: OnMap) -> list[Score]:
    best_first = sorted(game.position.scores, key=lambda scored: -scored.total)
    resigned = [
        Score(game.names.index(name), isolated(name), None, [], 0, wins=False, was_replaced=False)
        for name in game.resigned
    ]
    return [_score(game, scored, on_map) for scored in best_first] + resigned


def _score(game: Game, scored: Scored, on_map: OnMap) -> Score:
    own = game.position.seat(scored.player)
    track = own.acquired if own else ()
    parts = [ScorePart(scored.segments, phrase("Segments"), on_map(track, []))]
    for destination, made, points in scored.destinations:
        shown = on_map(track * made, [destination])
        label = gettext("Joined %(cities)s") if made else gettext("Missed %(cities)s")
        parts.append(ScorePart(points, label % {"cities": coaching.between(destination)}, shown))
    path = on_map(scored.longest_path, [])
    parts.append(
        ScorePart(scored.bonus, phrase("Path of %(length)s", length=scored.path_length), path)
    )
    number = game.names.index(scored.player)
    wins, was_replaced = number in game.winners, game.is_replaced(game.seats[number])
    place = 1 + sum(other.total > scored.total for other in game.position.scores)
    return Score(number, isolated(scored.player), place, parts, scored.total, wins, was_replaced)
