import json

from games.trains.remote.messages import answer_to_json
from games.trains_site.play import bots
from games.trains_site.play.models import Game

HTMX = {"HX-Request": "true"}


def start(client, *opponents, name="Ann", **fields):
    return client.post("/trains/", {"name": name, "opponent": opponents, **fields}).url


def stored(game):
    return Game.objects.get(pk=game.split("/")[2])


def state(client, game):
    return client.get(f"{game}state.json").json()


def move(client, game, answer, **fields):
    return client.post(f"{game}move/", {"answer": json.dumps(answer), **fields})


def pick(client, game):
    return move(client, game, state(client, game)["offered"][2:])


def move_as(strategy, client, game):
    """Answers the pending question as that strategy would."""
    row = stored(game)
    bot = bots.recall(strategy, row.config, row.position, row.log)
    answer = answer_to_json(bots.decide(bot, row.config, row.position))
    assert move(client, game, answer).status_code == 302


def finish(client, game, strategy="Buy-Now"):
    """Plays to the end as that strategy would, quicker than by requests. Returns the score."""
    row = stored(game)
    visitor = client.get("/healthz").wsgi_request.visitor
    [number] = row.numbers_of(visitor)
    seated = {seat.name: seat.bot or strategy for seat in row.seats}
    _, log = bots.let_bots_move(row.config, row.position, row.log, seated)
    row.change(**row._after(log[len(row.log) :]))
    return row.score_of(number)
