"""An assignment hosts its students' bots, which the workshop edits and judges."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.functional import SimpleLazyObject

from games.classrooms import sign_ins
from games.classrooms.assignments.grading import mark_of
from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.models import Room, Student
from games.classrooms.views.rooms import own_rooms
from games.common.live.signals import signal
from games.common.pages import Request
from games.common.refusal import Refusal
from games.workshop import editing
from games.workshop.access import is_switched_off
from games.workshop.bench import Bench
from games.workshop.models import SWITCHED_OFF, Bot, Version
from games.workshop.opponents.models import Opponent
from games.workshop.opponents.visitors import erase as erase_copies


class HandIn(NamedTuple):
    version: Version
    is_new: bool  # If not, this file had been entered already.


def work_of(assignment: Assignment, student: Student) -> Work:
    """Started if need be. If either has just been erased, it is not stored."""
    work = _stored(assignment, student) or _start(assignment, student)
    work.student = student
    return work


def _stored(assignment: Assignment, student: Student) -> Work | None:
    return assignment.works.filter(student=student.pk).select_related("bot").first()


@transaction.atomic
def _start(assignment: Assignment, student: Student) -> Work:
    Room.objects.select_for_update().filter(pk=student.room_id).first()  # As erasing does.
    if stored := _stored(assignment, student):
        return stored
    current = Assignment.objects.filter(pk=assignment.pk, room__students=student.pk).first()
    bot = Bot(
        exercise_slug=assignment.exercise_slug,
        room_id=student.room_id,
        draft=(current or assignment).starter_source,
    )
    work = Work(assignment=assignment, student=student, bot=bot)
    if current:
        bot.save()
        work.save()
    return work


def bench_of(work: Work) -> Bench:
    assignment = work.assignment
    return Bench(
        work.bot,
        url=assignment.editor_url,
        page_url=assignment.editor_url,
        key=work.bot.pk,
        starter=assignment.starter,
        template="classrooms/assignments/editor.html",
        brief="classrooms/assignments/brief.html",
        panel="classrooms/assignments/panel.html",
        topic=assignment.topic,
        context={
            "room": assignment.room,
            "assignment": assignment,
            "student": work.student,
            "work": work,
            "mark": SimpleLazyObject(
                lambda: mark_of(work)
            ),  # Once the request has done its saving.
        },
    )


def hand_in(work: Work, source: str, helpers: Mapping[str, str] | None = None) -> HandIn:
    """Enters a file for the student, in time whenever that is. Raises Refusal.

    The file that was last entered changes nothing, even if the student has worked on since.
    """
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)
    with editing.holding(bot := work.bot):
        work.refresh_from_db(fields=["handed_in"])
        last = bot.versions.filter(number=work.handed_in or 0, source=source).first()
        if last and last.helpers == dict(helpers or {}) and not last.system_error:
            return HandIn(last, is_new=False)
        editing.replace_draft(bot, source, helpers or {})
        version = editing.save(bot, source)
        work.handed_in = version.number
        work.save(update_fields=["handed_in"])
        signal(bot.topic)
    return HandIn(version, is_new=True)


def visible_bots(request: Request) -> Q:
    """A student's own, and those of a teacher's rooms."""
    allowed = Q(student__in=sign_ins.students_of(request))
    if request.user.is_authenticated:
        allowed |= Q(student__room__in=own_rooms(request))
    return Q(pk__in=Work.objects.filter(allowed).values("bot"))


def erase_assignments_bots(instance: Assignment, **sent: Any) -> None:
    _erase(Bot.objects.filter(work__assignment=instance))


def erase_students_bots(instance: Student, origin: object, **sent: Any) -> None:
    if not isinstance(origin, Room):  # Whose assignments erase them in far fewer queries.
        _erase(Bot.objects.filter(work__student=instance))


def _erase(bots: QuerySet[Bot]) -> None:
    list(bots.select_for_update(of=["self"]).values("pk"))  # So that no version is added meanwhile.
    if (copies := Opponent.objects.filter(hosted_bot__in=bots)).exists():
        erase_copies(copies)
    bots.only("version").delete()
