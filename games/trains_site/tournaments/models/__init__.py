from games.trains_site.tournaments.models.drafts import DraftFile, DraftText
from games.trains_site.tournaments.models.exports import Export
from games.trains_site.tournaments.models.leagues import Entrant, Highlight, PlayedBatch
from games.trains_site.tournaments.models.records import RecordFile
from games.trains_site.tournaments.models.results import Fate, Standing, Table
from games.trains_site.tournaments.models.tournament import (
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
