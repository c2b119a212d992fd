from django.urls import path

from games.bulls_and_cows import views

app_name = "bulls_and_cows"
urlpatterns = [
    path("", views.start, name="start"),
    path("<id:game_id>/", views.show, name="game"),
    path("<id:game_id>/guess/", views.guess, name="guess"),
    path("<id:game_id>/help/", views.ask_for_help, name="help"),
    path("<id:game_id>/give-up/", views.give_up, name="give_up"),
    path("<id:game_id>/record.json", views.record, name="record"),
]
