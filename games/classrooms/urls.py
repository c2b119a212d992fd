from django.urls import include, path

from games.classrooms import activities
from games.classrooms.views import joining, pupils, rooms

app_name = "classrooms"

teacher_routes = [
    path("", rooms.show, name="room"),
    path("start/", rooms.start_round, name="start"),
    path("end/", rooms.end_round, name="end"),
    path("lock/", rooms.lock, name="lock"),
    path("results.csv", rooms.export, name="export"),
    path("delete/", rooms.delete, name="delete"),
    path("pupils/", pupils.show, name="pupils"),
    path("pupils/<int:pupil_id>/rename/", pupils.rename, name="rename"),
    path("pupils/<int:pupil_id>/remove/", pupils.remove, name="remove"),
    path("requests/<int:claim_id>/grant/", pupils.grant_claim, name="grant"),
    path("requests/<int:claim_id>/refuse/", pupils.refuse_claim, name="refuse"),
]

urlpatterns = [
    path("classrooms/", rooms.index, name="index"),
    path("classrooms/new/", rooms.index, name="new"),
    path("classrooms/<str:code>/", include(teacher_routes)),
    path("join/", joining.enter_code, name="enter_code"),
    path("join/<str:code>/", joining.join, name="join"),
    path("join/<str:code>/place/", joining.claim_place, name="claim_place"),
    *(route for activity in activities.by_slug().values() for route in activity.routes),
]
