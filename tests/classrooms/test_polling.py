from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classrooms.school import HTMX, next_poll


def queries_of(request):
    with CaptureQueriesContext(connection) as captured:
        response = request()
    return response, [query["sql"] for query in captured]


def test_a_poll_with_nothing_new_reads_little_and_writes_nothing(room):
    [ann] = room.join("Ann")
    room.do("start")
    for browser, url, most in [(ann, room.join_url, 2), (room.teacher, room.url, 5)]:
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
        pupils, teachers = next_poll(ann.get(room.join_url).text), next_poll(room.projector().text)
        room.do(action)
        assert ann.get(pupils, headers=HTMX)["HX-Refresh"]
        assert room.teacher.get(teachers, headers=HTMX)["HX-Redirect"] == room.url


def test_a_review_stays_open_until_the_next_round(room):
    [ann] = room.join("Ann")
    room.do("start")
    poll = f"{room.join_url}?reviewing={room.game_of(ann).split('/')[2]}"
    room.do("end")
    assert ann.get(poll, headers=HTMX)["HX-Reswap"] == "none"
    room.do("start")
    assert ann.get(poll, headers=HTMX)["HX-Redirect"] == room.join_url
