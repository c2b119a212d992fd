from django.urls import include, path

from games.classrooms import activities, practice
from games.classrooms.lists.views import class_list
from games.classrooms.views import boards, joining, rooms, students
from games.common.limits import starts_a_game

app_name = "classrooms"

start_practice = starts_a_game(joining.student_action(practice.start))
stop_practice = joining.student_action(practice.stop)

teacher_routes = [
    path("", rooms.show, name="room"),
    path("start/", rooms.start_round, name="start"),
    path("end/", rooms.end_round, name="end"),
    path("lock/", rooms.switch, {"setting": "is_locked"}, name="lock"),
    path("everyone/", rooms.switch, {"setting": "shows_everyone"}, name="everyone"),
    path("hide-names/", rooms.switch, {"setting": "hides_names"}, name="hide_names"),
    path("boards/<id:game_id>/", boards.show, name="board"),
    path("results.csv", rooms.download_results, name="export"),
    path("delete/", rooms.delete, name="delete"),
    path("list/", class_list, name="class_list"),
    path("students/", students.show, name="students"),
    path("students/<int:student_id>/remove/", students.remove, name="remove"),
    path("requests/<int:claim_id>/grant/", students.grant_claim, name="grant"),
    path("requests/<int:claim_id>/refuse/", students.refuse_claim, name="refuse"),
]

urlpatterns = [
    path("classrooms/", rooms.index, name="index"),
    path("classrooms/new/", rooms.index, name="new"),
    path("classrooms/<str:code>/", include(teacher_routes)),
    path("join/", joining.enter_code, name="enter_code"),
    path("join/<str:code>/", joining.join, name="join"),
    path("join/<str:code>/place/", joining.claim_place, name="claim_place"),
    path("join/<str:code>/leave/", joining.leave, name="leave"),
    path("join/<str:code>/practice/", start_practice, name="practice"),
    path("join/<str:code>/practice/stop/", stop_practice, name="stop_practice"),
    *(route for activity in activities.by_slug().values() for route in activity.routes),
]
