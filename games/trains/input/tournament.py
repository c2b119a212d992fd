"""Reads a tournament's map, players and cards. Each `read_` function raises BadInput."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from games.common.phrases import phrase
from games.trains.cards import Cards
from games.trains.input.cards import read_cards
from games.trains.input.entrants import MIN_PLAYERS, Entrant, read_entrants
from games.trains.input.limits import MAX_PLAYERS
from games.trains.input.maps import read_map
from games.trains.input.parts import KINDS, Kind, Parts, missing_part
from games.trains.input.problems import BadInput, Problem
from games.trains.input.sources import Source
from games.trains.map import Map

Value = TypeVar("Value")

_MISSING: dict[tuple[Kind, ...], str] = {
    ("map",): phrase("missing; expected the map of a tournament"),
    ("cards",): phrase("missing; expected the cards of a tournament"),
    ("map", "players"): phrase("missing; expected the map and the players of a tournament"),
}


class TournamentInput(NamedTuple):
    map: Map
    players: tuple[Entrant, ...]
    cards: Cards | None  # None only if the tournament is shuffled
    notices: tuple[Problem, ...] = ()


class Part(NamedTuple, Generic[Value]):
    """A map, players or cards. If it has errors, `value` is only what could be read of it."""

    source: str
    value: Value | None
    sound: bool


class Preview(NamedTuple):
    """What the files hold so far. A missing part is None, and is not a problem yet."""

    map: Part[Map] | None
    players: Part[tuple[Entrant, ...]] | None
    cards: Part[Cards] | None
    problems: tuple[Problem, ...]
    notices: tuple[Problem, ...]
    missing: tuple[Kind, ...]

    def accept(self) -> TournamentInput:
        """Raises BadInput if there is a problem, or a part is missing."""
        game_map, players = self.map and self.map.value, self.players and self.players.value
        if self.problems or self.missing or not (game_map and players):
            raise BadInput(self.problems or map(missing_part, self.missing))
        return TournamentInput(game_map, players, self.cards and self.cards.value, self.notices)


def preview_tournament(
    sources: Iterable[Source], *, strategies: Collection[str], shuffled: bool = False
) -> Preview:
    """Reads as much as it can, and never refuses."""
    return _preview(Parts(sources, _needed(shuffled)), strategies, MAX_PLAYERS)


def read_tournament(
    sources: Iterable[Source],
    *,
    strategies: Collection[str],
    strict: bool = False,
    shuffled: bool = False,
    max_players: int = MAX_PLAYERS,
) -> TournamentInput:
    parts = Parts(sources, _needed(shuffled), strict=strict)
    for kind in parts.missing:
        parts.report.add_problem(missing_part(kind))
    return _preview(parts, strategies, max_players).accept()


def read_xserver(
    source: Source, *, players: int, shuffled: bool
) -> tuple[Cards | None, tuple[Problem, ...]]:
    """The deck for this many players, and the notices. Shuffled, the input may be empty."""
    if shuffled and not source.data.strip():
        return None, ()
    parts = _only(source) if shuffled else _only(source, "cards")
    if "cards" not in parts.found:
        return None, ()
    return parts.report.accept(read_cards(*parts.found["cards"], players)), parts.report.notices


def read_without_cards(
    source: Source,
    *,
    strategies: Collection[str],
    stand_ins: Sequence[Entrant] = (),
    min_players: int = MIN_PLAYERS,
) -> TournamentInput:
    """`stand_ins` are the players if the input has none."""
    parts = _only(source, "map") if stand_ins else _only(source, "map", "players")
    game_map, report = read_map(*parts.found["map"]), parts.report
    players: tuple[Entrant, ...] | None = tuple(stand_ins)
    if "players" in parts.found:
        players = read_entrants(*parts.found["players"], strategies, MAX_PLAYERS, min_players)
    return TournamentInput(report.accept(game_map), report.accept(players), None, report.notices)


def read_only_map(source: Source) -> tuple[Map, tuple[Problem, ...]]:
    """The map of a tournament's file, and the notices."""
    parts = _only(source, "map")
    return parts.report.accept(read_map(*parts.found["map"])), parts.report.notices


def _needed(shuffled: bool) -> tuple[Kind, ...]:
    return ("map", "players") if shuffled else KINDS


def _only(source: Source, *needed: Kind) -> Parts:
    """For a command that uses only these parts. The others may be left out, and are not checked."""
    parts = Parts([source], _needed(shuffled="cards" not in needed))
    parts.report.accept(parts)
    if missing := [kind for kind in needed if kind not in parts.found]:
        raise BadInput(Problem(source.name, kind, _MISSING[needed]) for kind in missing)
    return parts


def _preview(parts: Parts, strategies: Collection[str], max_players: int) -> Preview:
    report = parts.report

    def part(kind: Kind, read: Callable[..., Value | None], *more: object) -> Part[Value] | None:
        if kind not in parts.found:
            return None
        before, (reader, raw) = report.problem_count, parts.found[kind]
        return Part(reader.source, read(reader, raw, *more), report.problem_count == before)

    _, listed = parts.found.get("players", (None, None))
    count = max(len(listed) if isinstance(listed, list) else 0, MIN_PLAYERS)
    return Preview(
        part("map", read_map),
        part("players", read_entrants, strategies, max_players),
        part("cards", read_cards, count),
        report.problems,
        report.notices,
        parts.missing,
    )
