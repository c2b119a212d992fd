"""Erases a visitor's games. An opponent keeps the game, without the visitor's name."""

from functools import partial

from django.db.models import F, QuerySet

from games.common.forgetting import FORMER_PLAYER, delete, in_batches
from games.tic_tac_toe.models import Concession, Game
from games.tic_tac_toe.rules import Mark


def forget(visitor: str) -> None:
    for mark in Mark:
        games = Game.objects.filter(**{f"{mark.lower()}_visitor": visitor})
        delete(games.filter(**{f"{mark.other.lower()}_visitor__in": ["", visitor]}))
        in_batches(games, partial(_leave, mark))


def _leave(mark: Mark, games: QuerySet[Game]) -> None:
    games.filter(result="").update(result=mark.other, concession=Concession.RESIGNED)
    seat = {f"{mark.lower()}_name": FORMER_PLAYER, f"{mark.lower()}_visitor": ""}
    # A game that counts has no rematch, which nobody would come to play.
    games.update(**seat, counts=True, version=F("version") + 1)
