from django.urls import path

from games.tic_tac_toe import views

app_name = "tic_tac_toe"
urlpatterns = [
    path("", views.start, name="start"),
    path("explore/", views.explore, name="explore"),
    *views.lobby.routes(),
    path("<id:game_id>/opponent/", views.show_opponent, name="opponent"),
    path("<id:game_id>/move/", views.move, name="move"),
    path("<id:game_id>/undo/", views.undo, name="undo"),
    path(
        "<id:game_id>/values/",
        views.toggle_values,
        name="values",
    ),
    path("<id:game_id>/review/", views.show_review, name="review"),
    path("<id:game_id>/review/rematch/", views.await_rematch, name="await_rematch"),
    path("<id:game_id>/record.json", views.record, name="record"),
]
