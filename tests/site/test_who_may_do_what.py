"""Walks every route as each kind of person. A new route fails here until it is listed."""

import re

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse
from msgspec import msgpack

from games.bulls_and_cows.models import Game, Puzzle, ReversedGame
from games.classrooms.activities import activity_of
from games.classrooms.assignments.hand_ins.models import Delivery
from games.classrooms.models import Room
from games.classrooms.views.rooms import open_room
from games.common.matches.seats import Seat
from games.tic_tac_toe import models as tic_tac_toe
from games.trains.input import Entrant, TournamentInput
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.maps.models import OwnMap
from games.trains_site.play import models as trains
from games.trains_site.tournaments import sample
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import Highlight
from games.workshop.models import Run
from games.workshop.opponents.models import Opponent
from games.workshop.trial import Outcome
from gamesite.accounts.roles import Role, save_with_role
from gamesite.models import FirstAdminLink
from gamesite.visitors.models import DeviceLink
from tests.shared_rows import shared_rows

# The player owns every game and is a student. The spectator set the secret, and watches the rest.
EVERYONE = {"stranger", "player", "spectator", "teacher", "other teacher", "admin"}
PLAYER = {"player"}
PLAYER_AND_SETTER = {"player", "spectator"}
ROOMS_OWNERS = {"teacher", "admin"}
SIGNED_IN = {"teacher", "other teacher", "admin"}
ADMIN = {"admin"}
NOBODY = set()

# For each app: a method, who may use it, and on which routes.
RULES = {
    "": [
        ("get", EVERYONE, "home healthz login information_lesson minimax_lesson"),
        ("get", EVERYONE, "kata_lesson bulls-and-cows_lesson tic-tac-toe_lesson"),
        ("post", EVERYONE, "login"),
        ("get post", SIGNED_IN, "password_change"),
        ("post", EVERYONE, "logout set_language"),
        ("get post", EVERYONE, "check_in"),
        ("get post", NOBODY, "first_admin"),
    ],
    "accounts": [("get", ADMIN, "index"), ("get post", ADMIN, "new edit set_password delete")],
    "help": [("get", EVERYONE, "index page privacy"), ("get post", ADMIN, "notice")],
    "visitors": [
        ("get", EVERYONE, "history"),
        ("get post", EVERYONE, "link forget"),
        ("post", EVERYONE, "new_link"),
    ],
    "bulls_and_cows": [
        ("get post", EVERYONE, "start at_one_screen daily new_challenge challenge new_reversed"),
        ("get", EVERYONE, "explore"),
        ("get", PLAYER_AND_SETTER, "game review record"),
        ("get post", {"spectator"}, "rename_challenge remove_challenge"),
        ("get", PLAYER, "reversed"),
        ("post", PLAYER, "guess help give_up answer take_back reveal dismiss_bot"),
    ],
    "tic_tac_toe": [
        ("get", EVERYONE, "start game review await_rematch record explore"),
        ("get", PLAYER, "opponent"),
        ("post", EVERYONE, "start game join leave"),
        ("post", PLAYER, "withdraw move undo values resign rematch"),
    ],
    "trains_board": [("get", EVERYONE, "await_drawing")],
    "maps": [
        ("get", EVERYONE, "index new map map_json"),
        ("post", EVERYONE, "new open blank copy"),
        ("get", PLAYER, "delete"),
        ("post", PLAYER, "edit delete"),
    ],
    "trains_tables": [
        ("get", EVERYONE, "start game state replay"),
        ("post", EVERYONE, "start game join leave"),
        ("post", PLAYER, "withdraw move resign give_to_bot take_back rematch again"),
        ("get post", EVERYONE, "daily challenge"),
        ("get", PLAYER, "afterwards"),
    ],
    "tournaments": [
        ("get", EVERYONE, "about sample sample_file result round standings player table replay"),
        ("get", EVERYONE, "present result_json standings_csv input test_input test_output record"),
        ("get", EVERYONE, "entrant highlight"),
        ("get", ADMIN, "from_sample again"),
        ("get post", ADMIN, "new open_record rename delete"),
        ("post", ADMIN, "typing finish cancel retry"),
    ],
    "classrooms": [
        ("get", EVERYONE, "enter_code join own_key"),
        ("post", EVERYONE, "enter_code join leave claim_win practice stop_practice"),
        ("get post", SIGNED_IN, "index new"),
        ("get", ROOMS_OWNERS, "room students export review board delete"),
        ("post", ROOMS_OWNERS, "start end lock help students remove delete"),
        ("post", ROOMS_OWNERS, "everyone hide_names add_teacher remove_teacher"),
        ("get", ROOMS_OWNERS, "keys keys_csv"),
        ("get post", ROOMS_OWNERS, "key settings class_list"),
    ],
    "assignments": [
        ("get post", ROOMS_OWNERS, "index edit copy delete extensions gradebook"),
        ("get", ROOMS_OWNERS, "assignment grades work projector similar pair original"),
        ("post", ROOMS_OWNERS, "end_extension judge_again hide_names project share withdraw"),
        ("get", PLAYER, "own_list"),
        ("get", EVERYONE, "follow_room"),  # It tells all others to reload.
    ],
    "assignments:editor": [
        ("get", PLAYER, "page result version"),
        ("post", PLAYER, "page try measure stop hint draft restore upload download play"),
    ],
    "hand_ins": [
        ("get post", ROOMS_OWNERS, "upload delivery"),
        ("get", ROOMS_OWNERS, "download"),
        ("post", ROOMS_OWNERS, "discard"),
    ],
    "workshop": [
        ("get", EVERYONE, "index editor result"),
        ("post", EVERYONE, "editor try stop hint draft restore upload download"),
        ("post", EVERYONE, "measure"),
        ("get", PLAYER, "version"),
        ("get post", ADMIN, "setting"),
    ],
    "opponents": [
        ("get post", EVERYONE, "link"),
        ("post", EVERYONE, "play share"),
        ("post", PLAYER, "withdraw"),
    ],
    "trains_exercise": [("get", PLAYER | ROOMS_OWNERS, "replay deal")],
    "contests": [
        ("get", PLAYER, "bot status result version"),
        ("post", PLAYER, "bot try stop hint draft restore upload download"),
        ("post", PLAYER, "measure"),
        ("get", ROOMS_OWNERS, "rounds export"),
        ("post", ROOMS_OWNERS, "start stop_waiting end finish retry room_finish room_retry"),
    ],
}
ALLOWED = {
    (f"{app}:{name}".lstrip(":"), method): people
    for app, rules in RULES.items()
    for methods, people, names in rules
    for method in methods.split()
    for name in names.split()
}


def routes(resolver=None, app="", arguments=()):
    """The name of each route, with the names of its arguments."""
    for pattern in (resolver or get_resolver()).url_patterns:
        needed = (*arguments, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            inner = ":".join(filter(None, [app, pattern.namespace]))
            yield from routes(pattern, inner, needed)
        elif pattern.name:
            yield f"{app}:{pattern.name}".lstrip(":"), needed


ROUTES = dict(routes())


def finished_game(visitor):
    """Of Trains, which bots play to the end for them."""
    game = trains.Game.start([Seat(bot="Buy-Now")] * 2, **trains.deal(EUROPE.map))
    game.reseat(0, Seat("Pat", visitor))
    return game


class World:
    """A site with one of everything, and a browser for each kind of person."""

    def __init__(self):
        self.visiting = Client()  # One for all attempts: each new one loads the middleware.
        self.browsers = {person: Client() for person in EVERYONE}
        for person in SIGNED_IN:
            user = User(username=person)
            save_with_role(user, Role.ADMIN if person == "admin" else Role.TEACHER)
            self.browsers[person].force_login(user)
        player, setter = (self.visitor(person) for person in ["player", "spectator"])

        self.puzzle = Puzzle.objects.create(setter=setter, setter_name="Sam")
        self.game = Game.objects.create(puzzle=self.puzzle, visitor=player, gave_up=True)
        self.reversed = ReversedGame.start(player)
        self.match = tic_tac_toe.Game.start([Seat("Pat", player), Seat()])
        seats = [Seat("Pat", player), Seat(bot="Buy-Now")]
        self.table = trains.Game.start(seats, **trains.deal(EUROPE.map))
        self.table.resign(player)
        self.scorecard = finished_game(player).scorecard_of(player)
        self.own_map = OwnMap.start(player, "Mine", EUROPE.map)
        self.tournament = sample.tournament()
        self.link = FirstAdminLink.objects.create(token="unused")
        self.device_link = DeviceLink.objects.create(visitor=player)

        room = self.browsers["teacher"].post("/classrooms/new/", {"game": "bulls-and-cows"}).url
        self.room = Room.objects.get()
        self.browsers["player"].post(self.room.join_url, {"name": "Pat"})
        for action in ["start", "end"]:
            self.browsers["teacher"].post(f"{room}{action}/")

        players = (Entrant("Ann", "Buy-Now"), Entrant("Bob", "Buy-Now"))
        self.league = leagues.queue_league(
            TournamentInput(EUROPE.map, players, None), 1, 1, title="League"
        )
        leagues.run_batch(self.league.key, 1, 0)
        self.browsers["player"].post("/workshop/trains/", {"source": ""})
        self.shared_bot = Opponent.of(player, "trains", by_teacher=False, is_shared=True)
        self.contest = open_room(self.room.teachers.get(), "trains", None)
        self.browsers["player"].post(self.contest.join_url, {"name": "Pat"})
        self.student = self.contest.students.get()
        self.browsers["player"].post(f"{self.contest.join_url}bot/try/", {"source": ""})
        outcome = Outcome({"prints": {}}, bytes(Highlight.objects.first().data))
        Run.objects.update(status="finished", outcome_data=msgpack.encode(outcome))
        self.run = Run.objects.get()
        self.browsers["player"].post(f"{self.contest.join_url}bot/measure/", {"source": ""})
        measured = msgpack.encode(Outcome(data=msgpack.encode({1: outcome})))
        Run.objects.filter(kind="measure").update(status="finished", outcome_data=measured)
        self.measure = Run.objects.get(kind="measure")
        for run in (self.run, self.measure):  # Their game is the league's.
            run.options_data = msgpack.encode({**run.options, "map": bytes(self.league.map_data)})
            run.save()
        # The editor shows this one, and not the made-up figures.
        self.browsers["player"].post(f"{self.contest.join_url}bot/measure/", {"source": ""})
        classmate = Client()
        classmate.post(self.contest.join_url, {"name": "Kim"})
        for browser in (classmate, self.browsers["player"]):
            browser.post(f"{self.contest.join_url}bot/", {"source": ""})
        self.delivery = Delivery.start(self.contest.assignments.get())

    def visitor(self, person):
        return self.browsers[person].get("/healthz").wsgi_request.visitor

    def path(self, route):
        app, _, name = route.partition(":")
        is_reversed = name in {"reversed", "answer", "take_back", "reveal", "dismiss_bot"}
        games = {
            "bulls_and_cows": self.reversed if is_reversed else self.game,
            "tic_tac_toe": self.match,
            "trains_tables": self.table,
            "classrooms": activity_of(Room.objects.get(pk=self.room.pk)).current_games.get(),
        }
        values = {
            "game_id": games.get(app, self.game).pk,
            "card_id": self.scorecard.pk,
            "puzzle_id": self.puzzle.pk,
            "key": self.tournament.key,
            "map_key": self.own_map.pk,
            "round": 1,
            "number": 1,
            "name": "map.json",
            "topic": "playing",
            "code": self.room.code,
            "student_id": self.room.students.get().pk,
            "link_id": self.device_link.pk,
            "token": self.link.token,
            "account_id": self.room.teachers.get().pk,
            "slug": "trains",
        }
        if route in {"tournaments:entrant", "tournaments:highlight"}:
            values |= {"key": self.league.key, "kind": "best"}
        if app in {"assignments", "hand_ins", "contests", "trains_exercise"}:
            values |= {"code": self.contest.code, "student_id": self.student.pk, "assignment": 1}
            values |= {"key": self.delivery.pk if app == "hand_ins" else self.run.key}
            right = "Planner" if name == "original" else self.contest.students.last().pk
            values |= {"left": self.student.pk, "right": right}
        if app == "opponents":
            values |= {"link_id": self.shared_bot.pk}
        if route == "trains_exercise:deal":
            values |= {"key": self.measure.key, "deal": 1}
        path = reverse(route, kwargs={argument: values[argument] for argument in ROUTES[route]})
        queries = {"tournaments": "?name=Wanjiru" * (name == "player"), "assignments": "?version=1"}
        return path + queries.get(app, "")

    def attempt(self, person, method, path):
        """The response, and whether it changed anything. The change is then undone."""
        browser = self.visiting
        browser.cookies.clear()
        browser.cookies.load({name: c.value for name, c in self.browsers[person].cookies.items()})
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            response = getattr(browser, method)(path)
            transaction.set_rollback(True)
        writes = [q["sql"] for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
        return response, any("common_ratelimithit" not in sql for sql in writes)


def is_refused(response):
    goes_to, request = response.get("Location", ""), response.wsgi_request
    to_join = request.method == "GET" and re.fullmatch(r"/join/\w+/", goes_to)
    to_sign_in = to_join or goes_to.startswith("/accounts/login/")
    return to_sign_in or response.status_code in {403, 404, 405}


def test_every_route_is_listed():
    assert set(ROUTES) <= {route for route, _ in ALLOWED}


@pytest.fixture(scope="module")
def world(request):
    with shared_rows(request):
        yield World()


@pytest.mark.parametrize("app", RULES)
def test_who_may_do_what(db, world, app):
    listed = {route for route, _ in ALLOWED if route.rpartition(":")[0] == app}
    for route in sorted(listed):
        path = world.path(route)
        for method in ["get", "post"]:
            let_in = set()
            for person in EVERYONE:
                response, changed = world.attempt(person, method, path)
                assert response.status_code < 500
                assert not (changed and is_refused(response)), (route, method, person)
                if not is_refused(response):
                    let_in.add(person)
            assert let_in == ALLOWED.get((route, method), NOBODY), (route, method)
