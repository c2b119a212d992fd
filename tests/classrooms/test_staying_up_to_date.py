from contextlib import ExitStack

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classrooms.school import HTMX, next_poll
from tests.live import seconds_to_refresh, signals_to


def queries_of(request):
    with CaptureQueriesContext(connection) as captured:
        response = request()
    return response, [query["sql"] for query in captured]


def test_a_poll_with_nothing_new_reads_little_and_writes_nothing(room):
    [ann] = room.join("Ann")
    room.do("start")
    for browser, url, most in [(ann, room.join_url, 4), (room.teacher, room.url, 8)]:
        poll = next_poll(browser.get(url).text)
        response, queries = queries_of(lambda b=browser, p=poll: b.get(p, headers=HTMX))
        assert response.content == b""
        assert len(queries) <= most
        assert all(query.startswith("SELECT") for query in queries)


def test_the_projector_asks_no_more_for_a_larger_class(room):
    counts = []
    for names in ("AB", "CDEFGHI"):
        room.join(*names)
        for action in ("start", "end"):
            room.do(action)
            counts.append(len(queries_of(room.projector)[1]))
    assert counts[:2] == counts[2:]


def test_a_new_phase_loads_every_page_anew(room):
    [ann] = room.join("Ann")
    for action in ("start", "end"):
        students, teachers = (
            next_poll(ann.get(room.join_url).text),
            next_poll(room.projector().text),
        )
        room.do(action)
        assert ann.get(students, headers=HTMX)["HX-Refresh"]
        assert room.teacher.get(teachers, headers=HTMX)["HX-Redirect"] == room.url


def test_a_review_stays_open_until_the_next_round(room):
    [ann] = room.join("Ann")
    room.do("start")
    poll = f"{room.join_url}?reviewing={room.game_of(ann).split('/')[2]}"
    room.do("end")
    assert ann.get(poll, headers=HTMX)["HX-Reswap"] == "none"
    room.do("start")
    assert ann.get(poll, headers=HTMX)["HX-Redirect"] == room.join_url
    room.do("end")  # Now the history can lead to the earlier round's review.
    assert ann.get(poll, headers=HTMX)["HX-Reswap"] == "none"


@pytest.mark.parametrize(
    "change",
    [
        lambda room: room.join("Bob"),
        lambda room: room.do("start"),
        lambda room: room.do("lock", switch="on"),
        lambda room: room.do_to("Ann", "rename", name="Anna"),
        lambda room: room.do_to("Ann", "remove"),
        lambda room: room.do("delete"),
    ],
    ids=["join", "start", "lock", "rename", "remove", "delete"],
)
def test_a_change_reaches_every_page_of_the_room(bulls, change):
    [ann] = bulls.join("Ann")
    students = bulls.teacher.get(f"{bulls.url}students/")
    with ExitStack() as pages:
        for page in [ann.get(bulls.join_url), bulls.projector(), students]:
            pages.enter_context(signals_to(page))
        change(bulls)


def test_a_move_reaches_the_projector(room):
    ann, _ = room.join("Ann", "Bob")
    room.do("start")
    game = room.game_of(ann)
    with signals_to(room.projector()):
        ann.post(f"{game}{'guess' if 'bulls' in game else 'move'}/", {"guess": "1234", "cell": 5})


def test_a_new_round_reaches_a_review(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start")
    bulls.do("end")
    with signals_to(ann.get(f"{bulls.game_of(ann)}review/")):
        bulls.do("start")


def test_only_an_empty_room_has_a_time_to_say_that_nobody_has_joined(bulls):
    assert seconds_to_refresh(bulls.projector()) == pytest.approx(60, abs=10)
    bulls.join("Ann")
    assert seconds_to_refresh(bulls.projector()) is None
