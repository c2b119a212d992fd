"""Gives one visitor's games to another. A game between the two goes on as one at one screen."""

from django.db.models import F, Q

from games.common.forgetting import signal_rows
from games.tic_tac_toe.models import Game


def merge(old: str, new: str) -> None:
    between = Game.objects.filter(Q(x_visitor=old, o_visitor=new) | Q(x_visitor=new, o_visitor=old))
    between.update(version=F("version") + 1)
    signal_rows(between)
    Game.objects.filter(x_visitor=old).update(x_visitor=new)
    Game.objects.filter(o_visitor=old).update(o_visitor=new)
