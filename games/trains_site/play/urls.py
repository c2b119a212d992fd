from django.urls import path

from games.trains_site.play import challenges, views
from games.trains_site.play.attendance import give_to_bot
from games.trains_site.play.daily.views import daily
from games.trains_site.play.forms import MoveForm, SeatForm, play
from games.trains_site.play.models import Game

app_name = "trains_tables"
urlpatterns = [
    path("", views.start, name="start"),
    path("daily/", daily, name="daily"),
    path("challenges/<id:card_id>/", challenges.challenge, name="challenge"),
    *views.lobby.routes(),
    path("<id:game_id>/state.json", views.state, name="state"),
    path("<id:game_id>/move/", views.lobby.turn(play, MoveForm), name="move"),
    path("<id:game_id>/give-to-bot/", views.lobby.turn(give_to_bot, SeatForm), name="give_to_bot"),
    path("<id:game_id>/take-back/", views.lobby.turn(Game.take_back), name="take_back"),
    path("<id:game_id>/replay/", views.replay, name="replay"),
    path("<id:game_id>/afterwards/", views.afterwards, name="afterwards"),
    path("<id:game_id>/again/", challenges.again, name="again"),
]
