"""Erases a visitor's maps. Games on them, and other people's copies, stay."""

from games.common.forgetting import delete
from games.trains_site.maps.models import OwnMap


def forget(visitor: str) -> None:
    delete(OwnMap.objects.filter(owner=visitor).only("version"))
