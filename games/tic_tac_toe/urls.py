from django.urls import path

from games.tic_tac_toe import views

app_name = "tic_tac_toe"
urlpatterns = [
    path("", views.start, name="start"),
    path("<id:game_id>/", views.show, name="game"),
    path("<id:game_id>/move/", views.move, name="move"),
    path("<id:game_id>/rematch/", views.rematch, name="rematch"),
    path("<id:game_id>/record.json", views.record, name="record"),
]
