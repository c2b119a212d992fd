"""A tournament's input, from files or from parsed values: where commands and pages start."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from games.trains.cards import Cards
from games.trains.input.cards import read_cards
from games.trains.input.entrants import MIN_PLAYERS, Entrant, read_entrants
from games.trains.input.limits import MAX_PLAYERS
from games.trains.input.maps import read_map
from games.trains.input.parts import Parts
from games.trains.input.problems import Problem
from games.trains.input.reader import Reader
from games.trains.input.recognition import KINDS, Kind
from games.trains.input.sources import Source
from games.trains.map import Map

__all__ = [
    "Entrant",
    "Kind",
    "Part",
    "Preview",
    "Source",
    "TournamentInput",
    "kinds_in",
    "preview_tournament",
    "read_tournament",
    "read_tournament_values",
]

Value = TypeVar("Value")


class TournamentInput(NamedTuple):
    map: Map
    players: tuple[Entrant, ...]
    cards: Cards | None  # None only if the tournament is shuffled
    notices: tuple[Problem, ...] = ()


class Part(NamedTuple, Generic[Value]):
    """A map, players or cards. Unless it is sound, `value` is only what could be read of it."""

    source: str
    value: Value | None
    sound: bool


class Preview(NamedTuple):
    """What the sources so far hold. A part that none holds is None, and is not a problem yet."""

    map: Part[Map] | None
    players: Part[tuple[Entrant, ...]] | None
    cards: Part[Cards] | None
    problems: tuple[Problem, ...]
    notices: tuple[Problem, ...]
    missing: tuple[Kind, ...]


def read_tournament(
    sources: Iterable[Source],
    *,
    strategies: Collection[str],
    strict: bool = False,
    shuffled: bool = False,
    max_players: int = MAX_PLAYERS,
) -> TournamentInput:
    """Reads the map, players and cards from whichever sources hold them. Raises BadInput."""
    parts = Parts(strict=strict, shuffled=shuffled)
    parts.add_sources(sources)
    return _complete(parts, strategies, max_players)


def read_tournament_values(
    source: str, values: Sequence[object], *, strategies: Collection[str], shuffled: bool = False
) -> TournamentInput:
    """As `read_tournament`, for values that were parsed as part of something else."""
    parts = Parts(strict=False, shuffled=shuffled)
    parts.add_values(source, values)
    return _complete(parts, strategies, MAX_PLAYERS)


def preview_tournament(
    sources: Iterable[Source], *, strategies: Collection[str], shuffled: bool = False
) -> Preview:
    """Reads as much as it can, and never refuses."""
    parts = Parts(strict=False, shuffled=shuffled)
    parts.add_sources(sources)
    parts.settle()
    return _read_parts(parts, strategies, MAX_PLAYERS)


def kinds_in(source: Source) -> tuple[Kind, ...]:
    """The parts that one source holds, or seems meant to hold if it is broken."""
    parts = Parts(strict=False, shuffled=False)
    parts.add_sources([source])
    return tuple(kind for kind in KINDS if kind not in parts.missing)


def _complete(parts: Parts, strategies: Collection[str], max_players: int) -> TournamentInput:
    parts.settle()
    parts.refuse_missing()
    read = _read_parts(parts, strategies, max_players)
    return TournamentInput(
        parts.report.accept(read.map.value if read.map else None),
        parts.report.accept(read.players.value if read.players else None),
        read.cards.value if read.cards else None,
        read.notices,
    )


def _read_parts(parts: Parts, strategies: Collection[str], max_players: int) -> Preview:
    listed = parts.found["players"].value if "players" in parts.found else None
    count = max(len(listed) if isinstance(listed, list) else 0, MIN_PLAYERS)
    read_players = partial(read_entrants, strategies=strategies, max_players=max_players)
    return Preview(
        _read_part(parts, "map", read_map),
        _read_part(parts, "players", read_players),
        _read_part(parts, "cards", partial(read_cards, players=count)),
        parts.report.problems,
        parts.report.notices,
        parts.missing,
    )


def _read_part(
    parts: Parts, kind: Kind, read: Callable[[Reader, object], Value | None]
) -> Part[Value] | None:
    if kind not in parts.found:
        return Part(parts.broken[kind], None, sound=False) if kind in parts.broken else None
    reader, raw = parts.found[kind]
    before = parts.report.problem_count
    value = read(reader, raw)
    return Part(reader.source, value, sound=parts.report.problem_count == before)
