"""A class at work on one assignment, with verdicts from the real judge."""

from games.classrooms import membership
from games.classrooms.assignments import hosting
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Room, Student
from games.workshop import editing
from tests.classrooms.school import Classroom
from tests.pages import texts


class Watched:
    def __init__(self, teacher, slug, **fields):
        self.teacher, self.classroom = teacher, Classroom(teacher, "tic-tac-toe")
        self.room = Room.objects.get(code=self.classroom.code)
        self.assignment = Assignment.add(self.room, slug, **fields)
        self.url = self.assignment.get_absolute_url()

    def work(self, name):
        """A student who is not in the room yet is added."""
        if not self.room.students.filter(name=name).exists():
            with self.room.changing():
                membership.add_listed(self.room, [(name, {"ID": f"s{Student.objects.count()}77"})])
        return hosting.work_of(self.assignment, self.room.students.get(name=name))

    def save(self, name, source, helpers=None):
        with editing.holding(bot := self.work(name).bot):
            editing.replace_draft(bot, source, helpers)
            return editing.save(bot, source)

    def get(self, path=""):
        return self.teacher.get(self.url + path)

    def work_path(self, name):
        return f"work/{self.work(name).student_id}/"

    def row(self, name, query=""):
        cells = f"#student-{self.work(name).student_id} > *"
        return texts(self.get(query), cells)

    def hide_names(self):
        self.teacher.post(f"{self.url}hide-names/", {"switch": "on"})
