"""A visitor's maps, for the history."""

from games.common.history import Entry, Source
from games.trains_site.maps.advice import size
from games.trains_site.maps.models import OwnMap


def sources(visitor: str) -> list[Source]:
    return [Source(OwnMap.objects.filter(owner=visitor), _describe)]


def _describe(own: OwnMap) -> Entry:
    standing = f"Your map: {size(own.map)}"
    return Entry(own, "Trains", own.get_absolute_url(), own.title, standing, is_open=False)
