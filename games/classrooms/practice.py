"""A student who has finished plays on alone, for no points, until the next round starts."""

from django.db.models import QuerySet

from games.classrooms.activities import activity_of
from games.classrooms.models import Room, Student


def start(student: Student) -> None:
    """Does nothing while the student's game of the round goes on."""
    room = student.room
    with room.held():
        students = room.students.filter(pk=student.pk)
        current = students.first()
        if current and (not room.is_playing or activity_of(room).alert(current).has_finished):
            end_games(room, students)
            students.update(practice_id=activity_of(room).start_practice(current))


def stop(student: Student) -> None:
    with student.room.held():
        end_games(student.room, student.room.students.filter(pk=student.pk))


def end_games(room: Room, students: QuerySet[Student]) -> None:
    """Call it while the room is held."""
    for student in students.exclude(practice_id=""):
        activity_of(room).end_practice(student)
    students.update(practice_id="")
