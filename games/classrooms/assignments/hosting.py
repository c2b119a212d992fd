"""An assignment hosts its students' bots, which the workshop edits and judges."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils.functional import SimpleLazyObject

from games.classrooms import sign_ins
from games.classrooms.assignments.grading import mark_of
from games.classrooms.assignments.models import Assignment, Work
from games.classrooms.models import Room, Student
from games.classrooms.views.rooms import own_rooms
from games.common.pages import Request
from games.common.refusal import Refusal
from games.workshop.access import is_switched_off
from games.workshop.bench import Bench
from games.workshop.importing import Text, save_all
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
    work = _new_work(assignment, student, (current or assignment).starter_source)
    if current:
        work.bot.save()
        work.save()
    return work


def _new_work(assignment: Assignment, student: Student, draft: str) -> Work:
    bot = Bot(exercise_slug=assignment.exercise_slug, room_id=student.room_id, draft=draft)
    return Work(assignment=assignment, student=student, bot=bot)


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


def hand_in_all(assignment: Assignment, texts: Mapping[int, Text]) -> dict[int, HandIn]:
    """Enters a file for each student, by id, in time whenever that is. Raises Refusal.

    The file that was last entered changes nothing, even if the student has worked on since.
    """
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)
    with assignment.room.held():
        _start_all(assignment, texts.keys())
        own = assignment.works.filter(student__in=texts)
        list(Bot.objects.filter(work__in=own).select_for_update(of=["self"]).values("pk"))
        works, done = list(own), _entered_before(own, texts)
        fresh = {work.bot_id: texts[work.student_id] for work in works if work.bot_id not in done}
        done |= {pk: HandIn(version, is_new=True) for pk, version in save_all(fresh).items()}
        for work in works:
            work.handed_in = done[work.bot_id].version.number
        Work.objects.bulk_update(works, ["handed_in"])
    return {work.student_id: done[work.bot_id] for work in works}


def _start_all(assignment: Assignment, student_ids: Collection[int]) -> None:
    new = assignment.room.students.filter(pk__in=student_ids).exclude(works__assignment=assignment)
    starter = assignment.starter_source
    works = [_new_work(assignment, student, starter) for student in new]
    Bot.objects.bulk_create(work.bot for work in works)
    Work.objects.bulk_create(works)


def _entered_before(works: QuerySet[Work], texts: Mapping[int, Text]) -> dict[str, HandIn]:
    """By bot: the last hand-in or else the last saved version, where it has the same text."""
    by_bot, found = {work.bot_id: work for work in works}, {}
    saved = Version.objects.filter(is_saved=True)
    last = works.values_list(Subquery(saved.filter(bot=OuterRef("bot")).values("pk")[:1]))
    handed_in = saved.filter(bot__work__in=works, number=F("bot__work__handed_in"))
    for version in [*saved.filter(pk__in=last), *handed_in]:
        work = by_bot[version.bot_id]
        if (version.source, version.helpers) == texts[work.student_id] and not version.system_error:
            was_late = work.deadline is not None and version.created > work.deadline
            found[work.bot_id] = HandIn(version, was_late and version.number != work.handed_in)
    return found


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
    # Django would load each version to find its runs and hand-ins, which go with their owners.
    versions = Version.objects.filter(bot__in=bots)
    versions._raw_delete(versions.db)
    bots.only("version").delete()
