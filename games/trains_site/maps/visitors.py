"""A visitor's maps: listing, erasing and handing them over."""

from datetime import datetime

from games.common.forgetting import delete, purge
from games.common.history import Entry, Source
from games.common.phrases import phrase
from games.trains_site.board.models import Ground
from games.trains_site.maps.advice import size
from games.trains_site.maps.models import OwnMap
from games.trains_site.maps.titles import unlike


def history(visitor: str, *, only_open: bool = False) -> list[Source]:
    return [] if only_open else [Source(OwnMap.objects.filter(owner=visitor), _describe)]


def _describe(own: OwnMap) -> Entry:
    standing = phrase("Your map: %(size)s", size=size(own.map))
    return Entry(own, phrase("Trains"), own.get_absolute_url(), own.title, standing, is_open=False)


def forget(visitor: str) -> None:
    """Games on the maps, and other people's copies, stay. The games lose their land."""
    purge(Ground.objects.filter(owner=visitor))
    delete(OwnMap.objects.filter(owner=visitor).only("version"))


def merge(old: str, new: str) -> None:
    """Even past the limit on new maps."""
    Ground.objects.filter(owner=old).update(owner=new)
    titles = list(OwnMap.objects.filter(owner=new).values_list("title", flat=True))
    for pk, title in OwnMap.objects.filter(owner=old).values_list("pk", "title"):
        titles.append(unlike(title, titles))
        # The version stays, so that an open editor carries on.
        OwnMap.objects.filter(pk=pk).update(owner=new, title=titles[-1])


def prune(cutoff: datetime) -> int:
    removed = purge(OwnMap.objects.filter(changed__lt=cutoff))
    old = Ground.objects.filter(changed__lt=cutoff)
    purge(old.exclude(owner__in=OwnMap.objects.values("owner")))
    return removed
