from games.trains_site.tournaments.models.drafts import DraftFile, DraftText
from games.trains_site.tournaments.models.files import Export, RecordFile
from games.trains_site.tournaments.models.leagues import Batch, Entrant, Highlight
from games.trains_site.tournaments.models.results import Fate, Standing, Table
from games.trains_site.tournaments.models.tournament import (
    RECORD_TITLE,
    RULE_SETS,
    SAMPLE_TITLE,
    TITLE_LENGTH,
    Format,
    Tournament,
)
