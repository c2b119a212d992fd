"""The JSON that people write: reading it, explaining its faults, and writing it back."""

from games.trains.input.entrants import Entrant
from games.trains.input.glimpsing import kinds_glimpsed
from games.trains.input.parts import KINDS, Kind, kinds_in
from games.trains.input.problems import BadInput, Problem, Unreadable
from games.trains.input.questions import Question
from games.trains.input.quoting import quote
from games.trains.input.reader import folded
from games.trains.input.sources import Source, decode
from games.trains.input.tournament import (
    Part,
    Preview,
    TournamentInput,
    preview_tournament,
    read_tournament,
)
