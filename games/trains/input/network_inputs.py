"""The inputs of xserver and xclients: a tournament's three values, of which each uses some.

What a command does not use may be left out, and is not judged. Each function raises BadInput.
"""

from collections.abc import Collection

from games.trains.cards import Cards
from games.trains.input.cards import read_cards
from games.trains.input.entrants import read_entrants
from games.trains.input.inputs import TournamentInput
from games.trains.input.limits import MAX_PLAYERS
from games.trains.input.maps import read_map
from games.trains.input.parts import Parts
from games.trains.input.problems import BadInput, Problem
from games.trains.input.recognition import Kind
from games.trains.input.sources import Source


def read_xserver(
    source: Source, *, players: int, shuffled: bool
) -> tuple[Cards | None, tuple[Problem, ...]]:
    """The deck for this many players, and the notices. Shuffled, the input may be empty."""
    if shuffled and not source.data.strip():
        return None, ()
    parts = _parts(source) if shuffled else _parts(source, "cards")
    if "cards" not in parts.found:
        return None, ()
    cards = parts.report.accept(read_cards(*parts.found["cards"], players))
    return cards, parts.report.notices


def read_xclients(source: Source, *, strategies: Collection[str]) -> TournamentInput:
    """One player is enough, since the others may come from elsewhere."""
    parts = _parts(source, "map", "players")
    game_map = read_map(*parts.found["map"])
    players = read_entrants(*parts.found["players"], strategies, MAX_PLAYERS, min_players=1)
    report = parts.report
    return TournamentInput(report.accept(game_map), report.accept(players), None, report.notices)


def _parts(source: Source, *needed: Kind) -> Parts:
    parts = Parts(strict=False, shuffled="cards" not in needed)
    parts.add_sources([source])
    parts.settle()
    parts.report.accept(parts)  # An unreadable file may hold anything.
    if missing := [kind for kind in needed if kind not in parts.found]:
        expected = f"missing; expected the {' and the '.join(needed)} of a tournament"
        raise BadInput(Problem(source.name, kind, expected) for kind in missing)
    return parts
