from django.urls import include, path

from games.trains_site.contests.models import Run
from games.trains_site.contests.views import replays, students, teachers

app_name = "contests"

student_routes = [
    path("bot/", students.panel_or_save, name="bot"),
    path("bot.json", students.status, name="status"),
    path("bot/try/", students.start_run, {"kind": Run.Kind.TRY}, name="try"),
    path("bot/measure/", students.start_run, {"kind": Run.Kind.MEASURE}, name="measure"),
    path("bot/draft/", students.keep_draft, name="draft"),
    path("bot/restore/", students.restore, name="restore"),
    path("bot/upload/", students.upload, name="upload"),
    path("bot/download/", students.download_draft, name="download"),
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
    path("contests/runs/<id:key>/", replays.replay, name="replay"),
    path("contests/switch/", teachers.switch, name="switch"),
]
