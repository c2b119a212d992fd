"""Which request the server gives to Django next."""

import asyncio
from threading import Event

from django.http import HttpResponse

from gamesite.server.application import UPDATES_AT_ONCE, Application

UPDATE = [(b"live-update", b"true")]


def serve(view, requests):
    """All the requests arrive at once, each as a path and headers."""

    def django(environ, start_response):
        view(environ["PATH_INFO"])
        start_response("200 OK", [])
        return HttpResponse()

    async def receive():
        return {"type": "http.request", "body": b"", "more_body": False}

    async def send_all():
        application, answers = Application(django, hub=None), asyncio.Queue()
        scope = {"type": "http", "method": "GET", "query_string": b""}
        scope |= {"client": ("127.0.0.1", 1), "server": ("127.0.0.1", 2)}
        scopes = [scope | {"path": path, "headers": headers} for path, headers in requests]
        await asyncio.gather(*(application(each, receive, answers.put) for each in scopes))

    asyncio.run(send_all())


def test_a_click_goes_before_the_live_updates_of_a_class():
    order = []
    serve(order.append, [("/update", UPDATE)] * 30 + [("/click", [])])
    assert order.index("/click") <= UPDATES_AT_ONCE
    assert order.count("/update") == 30


def test_slow_updates_do_not_hold_up_the_others():
    has_quick_run = Event()

    def view(path):
        if path == "/quick":
            has_quick_run.set()
        assert has_quick_run.wait(timeout=30)

    serve(view, [("/slow", UPDATE)] * UPDATES_AT_ONCE + [("/quick", UPDATE)])
