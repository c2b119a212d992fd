from django import forms
from django.shortcuts import redirect
from django.urls import path

from games.classrooms.hosting import asks_room
from games.common.forms import JoinForm, TurnForm
from games.common.history import Entry
from games.common.matches.lobby import Lobby, not_found
from games.common.matches.seats import Seat
from tests.toy.models import Game


class ToyLobby(Lobby):
    model, template = Game, "toy/game.html"

    def with_match(self, view, gone=not_found):
        return asks_room(Game.find, gone)(view)


class MoveForm(TurnForm):
    step = forms.IntegerField(min_value=1, max_value=2)


def start(request):
    form = JoinForm(request.POST)
    if not form.is_valid():
        return redirect("home")
    game = Game.start([Seat(form.cleaned_data["name"], request.visitor), Seat()])
    return lobby.welcome(request, game, form.cleaned_data)


def describe(visitor, game):
    url, standing = game.get_absolute_url(), f"At {game.total}"
    return Entry(game, "Five", url, str(game), standing, is_open=not game.is_over)


lobby = ToyLobby()
routes = [
    path("", start, name="start"),
    path("<id:game_id>/move/", lobby.turn(Game.add, MoveForm), name="move"),
    *lobby.routes(),
]
