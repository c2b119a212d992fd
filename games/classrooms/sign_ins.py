"""Which browsers may act as a student, and which of them holds the student's live games.

Whoever joined by nickname stays signed in. A key is also typed on other people's computers, so
its sign-in needs a cookie that goes when the browser closes, and expires when it is not used.
"""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone

from games.classrooms import membership
from games.classrooms.activities import live_round
from games.classrooms.codes import new_key
from games.classrooms.models import LostPlace, Room, SignIn, Student
from games.common.ids import new_id
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.refusal import Refusal

COOKIE = "class_session"
MAX_IDLE = timedelta(hours=12)
MAX_BROWSERS = 10  # For one key. Another one signs the oldest out.


def of(request: Request) -> QuerySet[SignIn]:
    sessions = ["", _session(request)]
    return SignIn.current().filter(visitor=request.visitor, session__in=sessions)


def students_of(request: Request) -> QuerySet[Student]:
    return Student.objects.filter(pk__in=of(request).values("student"))


def with_key(request: Request, response: HttpResponse, student: Student) -> None:
    """Takes the place of whoever was signed in to the room in this browser."""
    room, visitor, session = student.room, request.visitor, _session(request) or new_id()
    with room.changing():
        if not (current := room.students.filter(key=student.key).first()):
            raise Refusal(phrase("The key has just been replaced."))
        membership.vacate(room, visitor, keep=current)
        if not of(request).filter(student=current).exists():
            expires = timezone.now() + MAX_IDLE
            current.sign_ins.create(visitor=visitor, session=session, expires=expires)
            keyed = current.sign_ins.exclude(session="").order_by("-expires")
            SignIn.objects.filter(pk__in=[each.pk for each in keyed[MAX_BROWSERS:]]).delete()
        membership.hold(current, visitor)
    response.set_signed_cookie(
        COOKIE, session, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE
    )


def renew(sign_in: SignIn) -> None:
    """At most every ten minutes, to spare a write for each request."""
    expires = timezone.now() + MAX_IDLE
    if sign_in.expires and expires - sign_in.expires > timedelta(minutes=10):
        SignIn.objects.filter(pk=sign_in.pk).update(expires=expires)


def bring_games(student: Student, visitor: str) -> None:
    """Live games follow the browser that last opened the room."""
    room = student.room
    with room.changing():
        for current in room.students.of(visitor).filter(pk=student.pk):
            membership.hold(current, visitor)
            student.visitor = visitor


def leave(room: Room, visitor: str) -> None:
    with room.changing():
        room.students.filter(visitor=visitor).update(left_in_round=live_round(room))
        membership.vacate(room, visitor)


def replace_key(room: Room, student_id: int) -> None:
    """Signs all of the student's browsers out."""
    with room.changing():
        for student in room.students.filter(pk=student_id):
            for visitor in student.visitors:
                membership.sign_out(student, visitor, LostPlace.Reason.NEW_KEY)
            student.key = new_key()
            student.save(update_fields=["key"])


def _session(request: Request) -> str:
    return request.get_signed_cookie(COOKIE, default=None) or ""
