from django.urls import URLPattern, URLResolver, include, path

from games.classrooms.assignments.views import students, table
from games.workshop.views import editor

app_name = "assignments"

# Below /classrooms/CODE/assignments/N/. Their views are `in_own_assignment`.
teacher_routes: list[URLPattern | URLResolver] = [
    path("", table.show, name="assignment"),
]

editor_routes = editor.routes(students.with_students_bench, "page")

urlpatterns = [
    path("classrooms/<str:code>/assignments/<int:assignment>/", include(teacher_routes)),
    path("join/<str:code>/assignments/<int:assignment>/", include((editor_routes, "editor"))),
]
