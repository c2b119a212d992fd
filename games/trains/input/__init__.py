"""The JSON that people write: reading it, explaining its faults, and writing it back."""

from games.trains.input.entrants import Entrant
from games.trains.input.inputs import (
    Kind,
    Preview,
    Source,
    TournamentInput,
    kinds_in,
    preview_tournament,
    read_tournament,
    read_tournament_values,
)
from games.trains.input.problems import BadInput, Problem, Unreadable
from games.trains.input.quoting import printable
from games.trains.input.reader import folded

__all__ = [
    "BadInput",
    "Entrant",
    "Kind",
    "Preview",
    "Problem",
    "Source",
    "TournamentInput",
    "Unreadable",
    "folded",
    "kinds_in",
    "preview_tournament",
    "printable",
    "read_tournament",
    "read_tournament_values",
]
