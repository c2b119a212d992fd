from games.tournaments.models.drafts import DraftFile, DraftText
from games.tournaments.models.exports import Export
from games.tournaments.models.leagues import Entrant, Highlight, PlayedBatch
from games.tournaments.models.records import RecordFile
from games.tournaments.models.results import Fate, Standing, Table
from games.tournaments.models.tournament import (
    RULE_SETS,
    TITLE_LENGTH,
    UNDER_WAY,
    Status,
    Tournament,
)

__all__ = [
    "RULE_SETS",
    "TITLE_LENGTH",
    "UNDER_WAY",
    "DraftFile",
    "DraftText",
    "Entrant",
    "Export",
    "Fate",
    "Highlight",
    "PlayedBatch",
    "RecordFile",
    "Standing",
    "Status",
    "Table",
    "Tournament",
]
