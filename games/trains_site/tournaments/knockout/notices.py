"""A record's notices are plain English. Those about its inputs can be found anew, as phrases."""

from collections.abc import Sequence

from games.trains.input import TournamentInput, preview_tournament
from games.trains_site.tournaments.input_files import as_files


def as_phrases(notices: Sequence[str], inputs: TournamentInput) -> list[str]:
    """Those then name the files that the result's page offers. Any other notice stays as it is."""
    strategies = {player.strategy for player in inputs.players}
    found = preview_tournament(as_files(inputs), strategies=strategies, shuffled=True).notices
    by_ending = {str(each._replace(source="")): str(each) for each in found}
    return [
        next((new for ending, new in by_ending.items() if old.endswith(ending)), old)
        for old in notices
    ]
