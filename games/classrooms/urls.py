from django.urls import include, path

from games.classrooms import activities, practice
from games.classrooms.lists.views import class_list
from games.classrooms.views import boards, entering, joining, keys, rooms, settings, students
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
    path("students/<int:student_id>/key/", keys.show_card, name="key"),
    path("keys/", keys.show_cards, name="keys"),
    path("keys.csv", keys.download, name="keys_csv"),
    path("settings/", settings.show, name="settings"),
    path("teachers/", settings.add_teacher, name="add_teacher"),
    path("teachers/<int:account_id>/remove/", settings.remove_teacher, name="remove_teacher"),
]

urlpatterns = [
    path("classrooms/", rooms.index, name="index"),
    path("classrooms/new/", rooms.index, name="new"),
    path("classrooms/<str:code>/", include(teacher_routes)),
    path("join/", entering.enter_code, name="enter_code"),
    path("join/<str:code>/", joining.join, name="join"),
    path("join/<str:code>/key/", entering.own_key, name="own_key"),
    path("join/<str:code>/leave/", joining.leave, name="leave"),
    path("join/<str:code>/practice/", start_practice, name="practice"),
    path("join/<str:code>/practice/stop/", stop_practice, name="stop_practice"),
    *(route for activity in activities.by_slug().values() for route in activity.routes),
]
