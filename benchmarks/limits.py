"""The web process's CPU for each request whose work can grow, at the stated limits."""

import json
import re
import zipfile
from collections.abc import Callable
from functools import partial
from io import BytesIO
from itertools import permutations
from random import Random
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile

from benchmarks.editor import HTMX
from benchmarks.maps import random_towns
from benchmarks.report import figure
from benchmarks.servers import Site, new_site, wait_for
from benchmarks.site import wait_for_result
from benchmarks.visitor import Headers, Page, Visitor
from games.bulls_and_cows.models import MAX_CHALLENGERS, MAX_GUESSES
from games.bulls_and_cows.rules import answer
from games.classrooms.models import MAX_PLAYERS
from games.classrooms.rounds import MAX_ROUNDS
from games.trains.generator import random_map
from games.trains.input import limits, writing
from games.trains.map import COLOURS
from games.trains_site.board.drawings import SMALL_CITIES, SMALL_CONNECTIONS
from games.trains_site.exercise.exercise import Trains
from games.trains_site.maps.starting.views import NEW_MAPS
from games.trains_site.play.forms import MAX_OPPONENTS
from games.trains_site.tournaments.league.running import MAX_ENTRANTS
from games.trains_site.tournaments.upload.forms.players_sheet import MAX_PASTED_NAMES
from games.workshop.forms import SOURCE_KB

SECRET = "0271"
WRONG = [code for code in map("".join, permutations("0123456789", 4)) if code != SECRET]
GUESSES = Random(1).sample(WRONG, MAX_GUESSES)
# Through the site, a full room's guesses would take ten minutes.
FILL_GAMES = f"""
from games.bulls_and_cows.models import Game
print(Game.objects.filter(puzzle__closed=False).update(guesses={GUESSES}))
"""


class Meter:
    """Makes requests. The cost of each includes the page to which it redirects."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._server = site.serve()
        self.costs: list[tuple[float, str]] = []

    def get(self, visitor: Visitor, *paths: str) -> None:
        for path in paths:
            self._measure(f"GET {path[:70]}", partial(visitor.get, path))

    def post(self, visitor: Visitor, path: str, headers: Headers = (), /, **fields: Any) -> Page:
        return self._measure(f"POST {path}", partial(visitor.post, path, headers, **fields))

    def _measure(self, what: str, request: Callable[[], Page]) -> Page:
        before = self._server.cpu_seconds()
        page = request()
        if page.status >= 400:
            raise RuntimeError(f"{what} got {page.status}.")
        self.costs.append((self._server.cpu_seconds() - before, what))
        return page


def main() -> None:
    for area in (knock_out, full_desk, league, maps, trains, bulls_and_cows, lesson, contest):
        with new_site() as site:
            meter = Meter(site)
            area(meter)
        seconds, what = max(meter.costs)
        figure(f"{area.__name__}, the costliest request, {what}", seconds, " s", at_most=1)


def field(page: Page, name: str) -> str:
    return str(re.findall(f'name="{name}" value="(.*?)"', page.text)[0])


def largest_map() -> bytes:
    game_map = random_map(Random(1), limits.MAX_CITIES, limits.MAX_CONNECTIONS)
    return writing.map_to_text(game_map).encode()


def players(count: int) -> bytes:
    names = (f"Player {n}".rjust(limits.MAX_NAME_LENGTH, "W") for n in range(count))
    return writing.players_to_text((name, "Buy-Now") for name in names).encode()


def largest_files(deck_size: int) -> dict[str, bytes]:
    cards = writing.cards_to_text(Random(1).choices(COLOURS, k=deck_size)).encode()
    return {"map": largest_map(), "players": players(limits.MAX_PLAYERS), "cards": cards}


def knock_out(meter: Meter) -> None:
    admin = meter.site.admin()
    run = meter.post(admin, "/tournaments/new/", **largest_files(250)).path
    wait_for_result(admin, run)
    pages = """rounds/1/ standings/?page=999 standings/?q=player+49 result.json standings.csv
        record/ inputs/players.json 1-in.json 1-out.json present/?slide=2 rounds/1/tables/1/
        rounds/1/tables/1/replay/ again/"""
    meter.get(admin, run, *(run + each for each in pages.split()), "/", "/tournaments/new/")
    meter.post(admin, "/tournaments/open/", record=admin.get(f"{run}record/").content)
    meter.post(admin, f"{run}rename/", title="Renamed")
    meter.post(admin, f"{run}delete/")


def full_desk(meter: Meter) -> None:
    admin, desk = meter.site.admin(), "/tournaments/new/?preview"
    page = meter.post(admin, desk, **largest_files(limits.MAX_CARDS))
    names = "\n".join(f"Lovelace, Ada {n}" for n in range(MAX_PASTED_NAMES))
    first, second = re.findall(r'id="row-(\w+)"', page.text)[:2]
    edits = {"edit": f"drop-{first}"}, {f"name-{second}": "Ann"}, {"find": "player 49"}
    for edit in (*edits, {"edit": "replace", "names": names}):
        page = meter.post(admin, desk, draft=field(page, "draft"), **edit)
    broken = json.dumps([[n, n] for n in range(limits.MAX_PLAYERS)]).encode()
    meter.post(admin, desk, players=broken)
    meter.post(admin, desk, map=players(limits.MAX_PLAYERS)[:-3])
    meter.post(admin, desk, cards=json.dumps(["x"] * (limits.MAX_VALUES - 1)).encode())
    meter.post(admin, desk, pasted=players(20_000).decode(), add_pasted="")


def league(meter: Meter) -> None:
    admin = meter.site.admin()
    fields = {"map": largest_map(), "players": players(MAX_ENTRANTS), "format": "league"}
    run = meter.post(admin, "/tournaments/new/", deals=2, **fields).path
    wait_for_result(admin, run)
    pages = """?page=50 entrants/1/ entrants/1/best/ result.json standings.csv present/?slide=2
        again/"""
    meter.get(admin, run, *(run + each for each in pages.split()))
    meter.post(admin, f"{run}delete/")


def maps(meter: Meter) -> None:
    maker, other = meter.site.visitor(), meter.site.visitor()
    towns = "\n".join(",".join(map(str, town)) for town in random_towns(limits.MAX_CITIES))
    meter.post(maker, "/maps/new/", towns=towns)
    own = meter.post(maker, "/maps/open/", map=largest_map()).path
    city = maker.get(f"{own}map.json").json()["cities"][0][0]
    meter.post(maker, f"{own}edit/", action="delete-city", city=city)
    meter.post(maker, f"{own}edit/", action="undo")
    meter.get(other, own, f"{own}map.json")
    for _ in range(NEW_MAPS.per_visitor - 2):
        meter.post(maker, f"{own}copy/")
    meter.get(maker, "/maps/", "/history/", "/trains/", "/")
    meter.post(maker, "/history/forget/")


def trains(meter: Meter) -> None:
    player = meter.site.visitor()
    largest = random_map(Random(2), SMALL_CITIES, SMALL_CONNECTIONS)
    fields = {"name": "Ann", "map": writing.map_to_text(largest).encode()}
    for count in (1, 4, MAX_OPPONENTS):
        game = meter.post(player, "/trains/", opponent=["Surveyor"] * count, **fields).path
        meter.get(player, f"{game}?hint")
        meter.post(player, f"{game}move/", keep=[0, 1])
        for _ in range(3):
            meter.post(player, f"{game}move/", answer='"more cards"')
        # As the page does: the bots play all the rest, and the next request works out par.
        meter.post(player, f"{game}resign/", HTMX)
        meter.get(player, game, f"{game}replay/")
        meter.post(player, f"{game}rematch/")


def bulls_and_cows(meter: Meter) -> None:
    player, start = meter.site.visitor(), "/bulls-and-cows/"
    game = player.post(start, secret=SECRET).path
    guesses = GUESSES[:-1]
    for guess in guesses:
        meter.post(player, f"{game}guess/", guess=guess)
    meter.post(player, f"{game}help/")
    meter.post(player, f"{game}give-up/")
    position = ",".join("{}:{}b{}c".format(each, *answer(SECRET, each)) for each in guesses)
    meter.get(player, f"{game}review/", f"{game}record.json")
    meter.get(player, f"{start}explore/?position={position}")
    challenge = player.post(f"{start}challenges/", name="Ann", secret=SECRET).path
    for n in range(MAX_CHALLENGERS):
        meter.post(meter.site.visitor(), challenge, name=f"Friend {n}")
    meter.get(player, challenge, "/tic-tac-toe/explore/")
    meter.post(player, f"{challenge}remove/")


def lesson(meter: Meter) -> None:
    teacher = meter.site.admin()
    room = teacher.post("/classrooms/new/", game="bulls-and-cows").path
    join = room.replace("classrooms", "join")
    students = [meter.site.visitor() for _ in range(MAX_PLAYERS)]
    for n, student in enumerate(students):
        meter.post(student, join, name=f"Kim {n}")
    for n in range(MAX_ROUNDS - 1):
        meter.post(teacher, f"{room}start/", game="tic-tac-toe" if n % 2 else "bulls-and-cows")
        meter.post(teacher, f"{room}end/")
    meter.post(teacher, f"{room}start/", game="bulls-and-cows", secret=SECRET)
    filled = meter.site.run("shell", "--command", FILL_GAMES)
    if filled.split()[-1:] != [str(MAX_PLAYERS)]:
        raise RuntimeError(f"The games were not filled: {filled}")
    meter.get(teacher, room)
    meter.post(teacher, f"{room}end/")
    meter.post(teacher, f"{room}hide-names/", switch="on")
    meter.get(teacher, f"{room}results.csv", f"{room}students/", "/classrooms/")
    meter.get(students[0], join, "/history/")
    meter.post(students[0], "/history/forget/")
    meter.post(teacher, f"{room}delete/")


def contest(meter: Meter) -> None:
    teacher, random, packed = meter.site.admin(), Random(1), BytesIO()
    room = teacher.post("/classrooms/new/", game="trains").path
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for n in range(MAX_PLAYERS):
            comments = "".join(f"# {random.randbytes(30).hex()}\n" for _ in range(2000))
            source = Trains().starter + comments
            archive.writestr(f"student_{n}.py", source[: SOURCE_KB * 1024 - 100])
    assignment, files = f"{room}assignments/1/", SimpleUploadedFile("a.zip", packed.getvalue())
    meter.post(teacher, f"{assignment}files/", files=files, confirm="on")
    wait_for(lambda: f"{MAX_PLAYERS} of {MAX_PLAYERS}" in teacher.get(room).text, 600)
    meter.get(teacher, room, f"{assignment}bots.zip", f"{assignment}work/1/")
    meter.post(teacher, f"{room}start/", deals=2)
    wait_for(lambda: "Round 1 is over" in teacher.get(room).text, 600)
    meter.get(teacher, room, f"{room}results.csv")
    meter.post(teacher, f"{room}delete/")
