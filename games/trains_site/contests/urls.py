from django.urls import URLPattern, URLResolver, include, path

from games.trains_site.contests.views import students, teachers
from games.trains_site.exercise.views import replay
from games.workshop.views import editor

app_name = "contests"

student_routes: list[URLPattern | URLResolver] = [
    path("bot/", include(editor.routes(students.with_students_bench, "bot"))),
    path("bot.json", students.status, name="status"),
]

teacher_routes = [
    path("finish/", teachers.finish_round, name="finish"),
    path("retry/", teachers.retry_round, name="retry"),
    path("bots/<int:student_id>/", teachers.student, name="student"),
    path("bots/enter/", teachers.enter_files, name="enter_files"),
    path("bots.zip", teachers.download_sources, name="sources"),
]

urlpatterns = [
    path("join/<str:code>/", include(student_routes)),
    path("classrooms/<str:code>/", include(teacher_routes)),
    path("contests/runs/<id:key>/", replay),  # Where the releases put their games.
]
