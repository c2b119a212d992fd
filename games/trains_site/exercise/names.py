"""A stored game names its players in English. A page shows them in its reader's language."""

from games.common.phrases import phrase
from games.trains.manager import Table
from games.trains.renaming import renamed
from games.trains_site.exercise.trials import YOU
from games.workshop.models import version_name

_VERSION = "Version "


def version_key(number: int) -> str:
    return f"{_VERSION}{number}"


def player_name(key: str) -> str:
    """It equals the key, so it still finds the player in a log."""
    if key.startswith(_VERSION):
        return version_name(int(key.removeprefix(_VERSION)))
    return phrase("Your bot") if key == YOU else key


def with_names(table: Table) -> Table:
    names = {key: player_name(key) for key in table.seats}
    return table._replace(seats=tuple(names.values()), events=renamed(table.events, names))
