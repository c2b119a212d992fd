from django.urls import URLPattern, URLResolver, include, path

from games.classrooms.assignments.gradebook.views import gradebook
from games.classrooms.assignments.views import assignment, projector, similar, students, table, work
from games.workshop.views import editor

app_name = "assignments"

# Below /classrooms/CODE/assignments/N/. Their views are `in_own_assignment`.
teacher_routes: list[URLPattern | URLResolver] = [
    path("", table.show, name="assignment"),
    path("hide-names/", table.hide_names, name="hide_names"),
    path("work/<int:student_id>/", work.show, name="work"),
    path("work/<int:student_id>/projector/", projector.show, name="projector"),
    path("work/<int:student_id>/projector/play/", projector.play, name="project"),
    path("work/<int:student_id>/projector/share/", projector.share, name="share"),
    path("withdraw/", projector.withdraw, name="withdraw"),
    path("similar/", similar.index, name="similar"),
    path("similar/<int:left>/<int:right>/", similar.pair, name="pair"),
    path("similar/<int:left>/<slug:right>/", similar.pair, name="original"),
    path("edit/", assignment.edit, name="edit"),
    path("copy/", assignment.copy, name="copy"),
    path("delete/", assignment.delete, name="delete"),
    path("extensions/", assignment.extensions, name="extensions"),
    path("extensions/<int:student_id>/end/", assignment.end_extension, name="end_extension"),
    path("judge-again/", assignment.judge_again, name="judge_again"),
    path("grades.csv", assignment.download_grades, name="grades"),
    path("gradebook/", gradebook, name="gradebook"),
]

editor_routes = [
    *editor.routes(students.with_students_bench, "page"),
    path("play/", students.play, name="play"),
]

urlpatterns = [
    path("classrooms/<str:code>/assignments/", assignment.index, name="index"),
    path("join/<str:code>/assignments/", students.index, name="own_list"),
    path("join/<str:code>/assignments/follow/", students.follow_room, name="follow_room"),
    path("classrooms/<str:code>/assignments/<int:assignment>/", include(teacher_routes)),
    path("join/<str:code>/assignments/<int:assignment>/", include((editor_routes, "editor"))),
]
