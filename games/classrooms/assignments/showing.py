"""The one program of an assignment that its class may play against."""

from django.db.models import QuerySet

from games.classrooms.assignments.models import Assignment
from games.common.live.signals import signal
from games.workshop.models import Version
from games.workshop.opponents.models import Opponent


def shared(assignment: Assignment) -> QuerySet[Opponent]:
    copies = Opponent.objects.filter(hosted_bot__work__assignment=assignment, is_shared=True)
    return copies.defer("source_data")


def share(assignment: Assignment, version: Version) -> None:
    """The copy's author is the bot, and no visitor: it is in nobody's history."""
    with assignment.room.held():  # As erasing does, so that no copy outlives its student.
        if assignment.works.filter(bot=version.bot_id).exists():
            copy = Opponent.copy(version, version.bot_id, by_teacher=True, is_shared=True)
            shared(assignment).exclude(pk=copy.pk).update(is_shared=False)
            signal(assignment.topic)


def withdraw(assignment: Assignment) -> None:
    """Games that have begun can be finished."""
    shared(assignment).update(is_shared=False)
    signal(assignment.topic)
