"""What a contest does when something happens in the apps below it."""

from typing import Any

from games.classrooms.assignments.models import Assignment, Work
from games.common import jobs
from games.common.jobs.models import UNDER_WAY
from games.common.live.signals import signal
from games.trains.map import Map
from games.trains_site.contests.models import ContestRound, Stage, entries_topic
from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot


def latest_map(bot: Bot) -> Map | None:
    rounds = Tournament.objects.filter(contest__assignment__works__bot=bot.pk)
    latest = rounds.only("map_data").first()
    return latest.map if latest else None


def show_entry(bot: Bot, **sent: Any) -> None:
    """The projector shows who has an entry, and a round may have been waiting for this one."""
    for assignment_id in Work.objects.filter(bot=bot.pk).values_list("assignment", flat=True):
        signal(entries_topic(assignment_id))
        if ContestRound.objects.filter(assignment=assignment_id, stage=Stage.WAITING).exists():
            jobs.announce()


def cancel_rounds(**sent: Any) -> None:
    ContestRound.objects.filter(stage=Stage.WAITING).update(stage=Stage.OVER, map_data=b"")
    for tournament in Tournament.objects.filter(status__in=UNDER_WAY).exclude(room=None):
        tournament.cancel()


def remove_rounds(instance: Assignment, **sent: Any) -> None:
    for tournament in Tournament.objects.filter(contest__assignment=instance):
        tournament.remove()
