from django.urls import path

from games.trains_site.play import views

app_name = "trains_tables"
urlpatterns = [
    path("", views.start, name="start"),
    *views.lobby.routes(),
    path("<id:game_id>/state.json", views.state, name="state"),
    path("<id:game_id>/move/", views.move, name="move"),
    path("<id:game_id>/give-to-bot/", views.give_to_bot, name="give_to_bot"),
    path("<id:game_id>/take-back/", views.take_back, name="take_back"),
    path("<id:game_id>/replay/", views.replay, name="replay"),
]
