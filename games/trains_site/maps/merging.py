"""Gives one visitor's maps to another, even past the limit on new maps."""

from games.common.names import numbered
from games.trains_site.maps.models import TITLE_LENGTH, OwnMap


def merge(old: str, new: str) -> None:
    titles = list(OwnMap.objects.filter(owner=new).values_list("title", flat=True))
    for pk, title in OwnMap.objects.filter(owner=old).values_list("pk", "title"):
        titles.append(numbered(title, titles, TITLE_LENGTH))
        # The version stays, so that an open editor carries on.
        OwnMap.objects.filter(pk=pk).update(owner=new, title=titles[-1])
