"""A tour of the whole site, with long names and in a made-up language with long words.

A new page fails here until the tour visits it.
"""

import json
from urllib.parse import urlsplit

import pytest

from tests.browser.tour import Tour
from tests.pages import parse
from tests.servers import PASSWORD, wait_for
from tests.site.test_who_may_do_what import RULES
from tests.trains_site.contests.contest import WORKING, starter_that
from tests.trains_site.exercise.test_measure import SHAKY
from tests.trains_site.tournaments.inputs import sample_files

# Files, redirects, parts of pages, and the same page at a second address.
NOT_PAGES = {
    "": "healthz check_in",
    "bulls_and_cows": "record",
    "tic_tac_toe": "record await_rematch opponent",
    "trains_board": "await_drawing",
    "maps": "map_json",
    "trains_tables": "state afterwards",
    "classrooms": "new keys_csv export",
    "workshop": "result",
    "assignments": "grades follow_room original",
    "assignments:editor": "result version",
    "hand_ins": "download",
    "contests": "bot status result version export",
    "tournaments": "sample sample_file from_sample again result_json standings_csv input "
    "test_input test_output record",
}


def long_name(letter, length=24):
    return f"Williamson{letter}".rjust(length, "W")


def route_names(routes):
    return {f"{app}:{name}".lstrip(":") for app, names in routes for name in names.split()}


def sign_in(tour):
    tour.post("/accounts/login/", username="admin", password=PASSWORD)


def home(tour):
    tour.visit("/")


def bulls_and_cows(tour):
    start = "/bulls-and-cows/"
    tour.visit(*(start + each for each in ["", "at-one-screen/", "daily/", "challenges/"]))
    game = tour.post(start, secret="0271")
    turns = [("#send-guess", "#refusal.error"), ("#help", ".advice"), (".advice button", ".latest")]
    tour.play(game, ".keypad", turns)
    tour.post(f"{game}guess/", guess="0271")
    tour.visit(game, f"{game}review/", f"{start}reversed/")
    tour.visit(f"{start}explore/?position=1234:0b1c&guess=0567", "/lessons/information/")
    tour.play(tour.post(f"{start}reversed/"), ".answers", [("#answer-11", ".turns li")])

    challenge = tour.post(f"{start}challenges/", name=long_name("A"), secret="0271")
    friends_game = tour.site.visitor().post(challenge, name=long_name("B")).path
    other = tour.site.visitor().post(f"{start}challenges/", name=long_name("C"), secret="0271")
    tour.visit(challenge, friends_game, other.path, f"{challenge}rename/")
    tour.visit(tour.post(f"{challenge}rename/", title=long_name("D", 60)), f"{challenge}remove/")
    tour.visit(tour.post(other.path, name=long_name("A")))


def tic_tac_toe(tour):
    start, names = "/tic-tac-toe/", {"name": long_name("A"), "mark": "X"}
    game = tour.post(start, opponent="here", second_name="Bo", **names)
    turns = [(f"#cell-{cell}", f"#cell-{cell} .mark") for cell in "14253"]
    tour.play(game, ".board", [turns[0], ("#values", ".value"), *turns[1:]])
    tour.play(f"{game}review/?move=1", ".board", [("#step-on", "#step-2[aria-current]")])
    tour.play(f"{start}explore/", ".replies .board, #step-on", [("#step-on", ".current")])
    tour.visit("/lessons/minimax/")
    invitation = tour.site.visitor().post(start, opponent="friend", **names).path
    tour.visit(start, tour.post(start, opponent="friend", **names), invitation)


def trains(tour):
    game = tour.post("/trains/", name=long_name("A"), opponent="friend")
    tour.visit("/trains/", game)
    friend = tour.site.visitor()
    friend.post(f"{game}join/", name=long_name("B"))
    tour.play(game, "#map", [("#hint", ".hinted")])
    # On a phone the map then grows, into the room of the three destinations that were given back.
    tour.play(game, ".table-bar", [("#hint", ".hinted"), ("#keep", "#draw")])
    friend.post(f"{game}move/", keep=[0, 1])
    tour.play(game, "#map, #draw", [("#hint", ".hinted"), ("#draw", "#draw[aria-disabled]")])
    finished = tour.post("/trains/", name=long_name("A"), opponent="Planner")
    tour.visit(tour.post(f"{finished}resign/"), f"{finished}replay/")

    tour.visit("/trains/daily/")
    tour.visit(daily := tour.post("/trains/daily/"))  # A table of three.
    tour.visit(tour.post(f"{daily}resign/"))
    friends_game = friend.post("/trains/", name=long_name("B"), opponent="Buy-Now").path
    draw_to_the_end(friend.post, lambda path: friend.get(path).json(), friends_game)
    link = parse(friend.get(friends_game)).select_one("#shared-link")["value"]
    tour.visit(urlsplit(link).path)
    attempt = tour.post(urlsplit(link).path)
    draw_to_the_end(tour.post, lambda path: tour.page.request.get(path).json(), attempt)
    tour.visit(attempt)
    tour.page.locator("#challenge summary").click()
    tour.inspect()


def draw_to_the_end(post, read, game):
    while (known := read(f"{game}state.json"))["call"]:
        answer = known["offered"][2:] if known["offered"] else "more cards"
        post(f"{game}move/", answer=json.dumps(answer))


def maps(tour):
    own = tour.post("/maps/new/", towns=f"{long_name('A', 60)}\n{long_name('B', 50)},1,2\nAyr,3,4")
    tour.play(own, "#map, #undo", [("#save-city", "#advice .notice + .notice")])
    tour.visit("/maps/", "/maps/new/", "/maps/alps/", f"{own}delete/")


def workshop(tour):
    for slug in ["kata", "bulls-and-cows", "tic-tac-toe"]:
        path = f"/workshop/{slug}/"
        tour.visit(path)
        tour.page.locator("#save").click()
        tour.page.locator(".next .evidence").wait_for(timeout=180_000)
        for tab in tour.page.locator("#tabs input").all():
            tab.check()
            tour.inspect()
    tour.visit(f"{path}versions/1/", "/workshop/")
    link = tour.post("/bots/tic-tac-toe/share/")
    tour.visit(link, tour.post(link))
    tour.visit(*(f"/lessons/{slug}/" for slug in ["kata", "bulls-and-cows", "tic-tac-toe"]))


def visitors(tour):
    other = tour.site.visitor()
    other.post("/bulls-and-cows/challenges/", name=long_name("B"), secret="0271")
    links = [tour.post("/history/continue/"), other.post("/history/continue/").path]
    tour.visit("/history/", "/history/forget/", *links)


def accounts(tour):
    tour.visit("/accounts/password/", "/accounts/new/", "/workshop/setting/")
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    tour.post("/accounts/new/", username=long_name("A", 60), role="teacher", **passwords)
    tour.visit("/accounts/")
    account = tour.page.get_by_role("link", name=long_name("A", 60)).get_attribute("href")
    tour.visit(account, f"{account}password/", f"{account}delete/")


def manual(tour):
    tour.visit("/help/", "/help/playing/", "/privacy/notice/")
    tour.visit(tour.post("/privacy/notice/", text=long_name("A", 80)))


def classrooms(tour):
    tour.visit("/join/")
    for game in ["tic-tac-toe", "bulls-and-cows"]:
        room = tour.post("/classrooms/new/", game=game)
        join = room.replace("classrooms", "join")
        for letter in "BCD":
            tour.site.visitor().post(join, name=long_name(letter))
        tour.visit(join)
        tour.post(join, name=long_name("A"))
        for action in ["start/", "end/"]:
            tour.visit(join, room)
            tour.post(room + action)
        tour.post(f"{room}everyone/", switch="on")
        tour.visit(join, room)
        tour.visit(tour.page.locator("a[href*='/boards/']").first.get_attribute("href"))
    review = tour.page.locator("a[href*='/reviews/']").first.get_attribute("href")
    tour.visit(review, f"{room}students/", f"{room}delete/", "/classrooms/")
    tour.post(f"{room}settings/", title=long_name("T", 80))
    tour.visit(f"{join}key/", f"{room}settings/", f"{room}keys/", f"{room}students/")
    tour.visit(tour.page.locator("a[href$='/key/']").first.get_attribute("href"))


def assignments(tour):
    room = tour.post("/classrooms/new/", game="tic-tac-toe")
    join = room.replace("classrooms", "join")
    first = tour.post(f"{room}assignments/", exercise="kata")
    weights = {f"weight-{goal}": 1 for goal in ["bulls", "cows", "errors", "tests"]}
    words = {"title": long_name("T", 100), "instructions": long_name("I", 200)}
    tour.post(f"{first}edit/", due="2999-01-01", **words, **weights)
    editor, friend = tour.post(join, name=long_name("A")), tour.site.visitor()
    friend.post(join, name=long_name("B"))
    friend.post(editor, source="def answer(secret, guess): return 0, 0")
    tour.visit(tour.post(editor, source="1 / 0"), f"{join}assignments/", room, first)
    pks = [row.get_attribute("id").split("-")[1] for row in tour.page.locator("tbody tr").all()]
    tour.post(f"{first}extensions/", student=pks[0], due="2999-02-01")
    pages = ["edit/", "copy/", "delete/", "extensions/", "gradebook/", "files/", "similar/"]
    pages += [f"similar/{'/'.join(pks)}/", f"work/{pks[0]}/", f"work/{pks[0]}/projector/?version=1"]
    tour.visit(f"{room}assignments/", f"{room}list/", *(first + each for each in pages))
    file = {"name": f"{long_name('C', 60)}.py", "mimeType": "text/plain", "buffer": b"x = 1"}
    tour.visit(tour.post(f"{first}files/", files=file))


def tournaments(tour):
    strategies = ["Cheat", "player-bad-play", *["Hold-10", "Buy-Now"] * 4]
    players = [[long_name(chr(65 + n), 50), each] for n, each in enumerate(strategies)]
    title = "W" * 100
    run = tour.post("/tournaments/new/", title=title, **sample_files(players=players))
    wait_for(lambda: tour.page.request.get(f"{run}result.json").status == 200)
    table = f"{run}rounds/1/tables/1/"
    pages = ["", "rounds/1/", "standings/", f"player/?name={players[2][0]}", "again/", "rename/"]
    tour.visit("/tournaments/", "/tournaments/new/", "/tournaments/open/", table, f"{run}delete/")
    tour.visit(*(run + each for each in pages))
    tour.visit(*(f"{run}present/?slide={slide}" for slide in (0, 1, 2, 3, 4, 6, 7)))
    steps = [("#next", "#story"), ("#ejection", ".is-ejection"), ("#acquisition", "#story")]
    tour.play(f"{table}replay/", ".trains-map", steps)


def contests(tour):
    room = tour.post("/classrooms/new/", game="trains")
    join = room.replace("classrooms", "join")
    tour.post(join, name=long_name("A"))
    tour.visit(room, f"{room}assignments/1/rounds/", f"{room}assignments/1/files/")
    friend = tour.site.visitor()
    friend.post(join, name=long_name("B"))
    friend.post(f"{join}bot/", source=WORKING)
    tour.post(f"{join}bot/", source=WORKING)
    in_english = tour.site.admin()
    wait_for(lambda: "2 of 2" in in_english.get(room).text, seconds=180)
    tour.post(f"{room}start/", deals=2)
    wait_for(lambda: "Round 1 is over" in in_english.get(room).text)
    tour.visit(tour.post(f"{join}bot/try/", source=starter_that("1 / 0")))
    tour.visit(tour.page.locator("#watch").get_attribute("href"), join, room)
    league = tour.page.locator("#result").get_attribute("href")
    tour.visit(tour.page.locator(".entries a").first.get_attribute("href"))
    tour.post(f"{join}bot/measure/", source=SHAKY)
    wait_for(lambda: "measure-crashes" in tour.page.request.get(join).text())
    tour.visit(tour.post(f"{join}bot/stop/"))
    tour.visit(tour.page.locator("#measure-crashes a").get_attribute("href"))
    tour.visit(
        *(league + each for each in ["", "entrants/1/", "entrants/1/best/", "present/?slide=2"])
    )


# Each leg's sections, and the apps all of whose pages it must visit.
LEGS = {
    "trains": ([trains, maps], {"trains_tables", "trains_board", "maps"}),
    "classes": (
        [sign_in, classrooms, assignments],
        {"classrooms", "assignments", "assignments:editor", "hand_ins"},
    ),
    "tournaments": (
        [sign_in, tournaments, contests],
        {"tournaments", "contests", "trains_exercise"},
    ),
}
LEGS["the_rest"] = (
    [bulls_and_cows, tic_tac_toe, workshop, home, visitors, sign_in, accounts, manual],
    set(RULES).difference(*(apps for _, apps in LEGS.values())),
)


@pytest.mark.parametrize("leg", LEGS)
def test_every_page_at_every_width(page, running_site, leg):
    tour, (sections, apps) = Tour(page, running_site), LEGS[leg]
    for section in sections:
        section(tour)

    assert not tour.faults, "\n".join(sorted(set(tour.faults)))
    readable = [
        (app, names)
        for app in apps
        for methods, who, names in RULES[app]
        if who and "get" in methods
    ]
    assert route_names(readable) - route_names(NOT_PAGES.items()) - tour.visited == set()
