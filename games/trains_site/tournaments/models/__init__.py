from games.trains_site.tournaments.models.drafts import DraftFile, DraftText
from games.trains_site.tournaments.models.files import Export, RecordFile
from games.trains_site.tournaments.models.leagues import Batch, Entrant, Highlight
from games.trains_site.tournaments.models.results import Fate, Standing, Table
from games.trains_site.tournaments.models.tournament import (
    RULE_SETS,
    TITLE_LENGTH,
    Format,
    Tournament,
)
