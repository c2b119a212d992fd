"""A visitor's games, and with them their entries for daily deals. Tallies hold no visitor."""

from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from games.common.forgetting import purge
from games.common.matches import visitors as matches
from games.common.registry import VisitorData
from games.trains_site.play import history
from games.trains_site.play.daily_deals import RESIGNED, DailyDeal, DailyEntry, Tally
from games.trains_site.play.models import Game


def visitor_data() -> VisitorData:
    """Entries and scorecards are deleted with their games."""
    rows = Game.objects.defer("map_data", "deck", "destinations")
    games = matches.visitor_data(rows, history.describe)

    def merge(old: str, new: str) -> None:
        games.merge(old, new)
        _merge_entries(old, new)

    def prune(cutoff: datetime) -> int:
        count = games.prune(cutoff)
        purge(DailyDeal.objects.filter(day__lt=timezone.localdate(cutoff), entries=None))
        return count

    return replace(games, merge=merge, prune=prune)


def _merge_entries(old: str, new: str) -> None:
    """Of two games of one deal, one counts, and the other goes on as an ordinary game."""
    entries = DailyEntry.objects.select_for_update(of=["self"])
    for entry in entries.filter(visitor=old, deal__entries__visitor=new):
        spare = max(entries.get(visitor=new, deal=entry.deal_id), entry, key=_precedence)
        if spare.ended:
            Tally.remove(deal=spare.deal_id, score=spare.score)
        spare.delete()
    DailyEntry.objects.filter(visitor=old).update(visitor=new)


def _precedence(entry: DailyEntry) -> tuple[bool, datetime]:
    """The first to end counts, unless that would break a streak."""
    is_in_a_streak = entry.score not in {None, RESIGNED} and not entry.ended_late
    return not is_in_a_streak, entry.ended or timezone.now()
