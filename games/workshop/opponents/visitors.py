"""A visitor's links, and the copies of their code: listing, erasing and handing them over."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from games.common.forgetting import purge
from games.common.history import Entry, Source
from games.common.phrases import phrase
from games.workshop.models import version_name
from games.workshop.opponents.models import Opponent, game_models


def history(visitor: str, *, only_open: bool = False) -> list[Source]:
    return [] if only_open else [Source(Opponent.links(visitor), _describe)]


def _describe(link: Opponent) -> Entry:
    url, standing = link.get_absolute_url(), version_name(link.number)
    return Entry(
        link, link.exercise.title, url, phrase("A link to your bot"), standing, is_open=False
    )


def forget(visitor: str) -> None:
    erase(Opponent.objects.filter(author=visitor))


def erase(copies: QuerySet[Opponent]) -> None:
    """Friends keep their games, with an empty copy."""
    with transaction.atomic():
        for model in game_models().values():
            # The new version also refuses what a job that has read the code goes on to find.
            games = model._default_manager.filter(bot__in=copies)
            games.update(bot_problem=None, version=F("version") + 1)
        _unused(copies).delete()
        copies.update(author="", source_data=b"", is_shared=False, hosted_bot=None, host_url="")


def merge(old: str, new: str) -> None:
    """Even past the limit on links."""
    Opponent.objects.filter(author=old).update(author=new)


def prune(cutoff: datetime) -> int:
    """A copy, and so its link, stays for as long as any game against it."""
    old = _unused(Opponent.objects.filter(created__lt=cutoff))
    purge(old.filter(is_shared=False))
    return purge(old)


def _unused(copies: QuerySet[Opponent]) -> QuerySet[Opponent]:
    for model in game_models().values():
        copies = copies.exclude(Exists(model._default_manager.filter(bot=OuterRef("pk"))))
    return copies.only("pk")
