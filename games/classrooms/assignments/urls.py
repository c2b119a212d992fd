from django.urls import URLPattern, URLResolver, include, path

from games.classrooms.assignments.gradebook.views import gradebook
from games.classrooms.assignments.views import assignment, students, table
from games.workshop.views import editor

app_name = "assignments"

# Below /classrooms/CODE/assignments/N/. Their views are `in_own_assignment`.
teacher_routes: list[URLPattern | URLResolver] = [
    path("", table.show, name="assignment"),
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
    path("play/", students.play),
]

urlpatterns = [
    path("classrooms/<str:code>/assignments/", assignment.index, name="index"),
    path("join/<str:code>/assignments/", students.index, name="own_list"),
    path("join/<str:code>/assignments/follow/", students.follow_room, name="follow_room"),
    path("classrooms/<str:code>/assignments/<int:assignment>/", include(teacher_routes)),
    path("join/<str:code>/assignments/<int:assignment>/", include((editor_routes, "editor"))),
]
