from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_POST, require_safe

from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.views.rooms import in_own_room
from games.common.pages import View
from games.trains_site.contests.views import rooms, students, teachers
from games.trains_site.exercise.views import replay
from games.workshop.views import editor

app_name = "contests"


def _of_assignment(view: View) -> View:
    return in_own_assignment(teachers.in_contest(view))


def _of_room(view: View) -> View:
    return in_own_room(rooms.in_first_assignment(view))


assignment_routes = [
    path("", require_safe(_of_assignment(teachers.show)), name="rounds"),
    path("start/", require_POST(_of_assignment(teachers.start)), name="start"),
    path("stop-waiting/", require_POST(_of_assignment(teachers.stop_waiting)), name="stop_waiting"),
    path("end/", require_POST(_of_assignment(teachers.cancel)), name="end"),
    path("finish/", require_POST(_of_assignment(teachers.finish)), name="finish"),
    path("retry/", require_POST(_of_assignment(teachers.retry)), name="retry"),
    path("results.csv", require_safe(_of_assignment(teachers.download_results)), name="export"),
]

# These mean assignment 1. So do the room's own page, start/, end/ and results.csv: see `CONTEST`.
room_routes = [
    path("finish/", require_POST(_of_room(teachers.finish)), name="room_finish"),
    path("retry/", require_POST(_of_room(teachers.retry)), name="room_retry"),
]
student_routes: list[URLPattern | URLResolver] = [
    path("bot/", include(editor.routes(students.with_trains_bench, "bot"))),
    path("bot.json", students.status, name="status"),
]

urlpatterns = [
    path("join/<str:code>/", include(student_routes), {"assignment": 1}),
    path("classrooms/<str:code>/", include(room_routes)),
    path("classrooms/<str:code>/assignments/<int:assignment>/rounds/", include(assignment_routes)),
    path("contests/runs/<id:key>/", replay),  # Links to games that release 2 stored.
]
