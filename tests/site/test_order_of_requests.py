"""Which request the server gives to Django next."""

import asyncio
from threading import Event

import pytest
from django.http import HttpResponse

from gamesite.server.application import Application

PAGE = {"method": "GET", "headers": []}
ACTION = {"method": "POST", "headers": []}
UPDATE = {"method": "GET", "headers": [(b"live-update", b"true")]}


def serve(view, requests):
    """All the requests arrive at once, each as a path and a kind."""

    def django(environ, start_response):
        view(environ["PATH_INFO"])
        start_response("200 OK", [])
        return HttpResponse()

    async def receive():
        return {"type": "http.request", "body": b"", "more_body": False}

    async def send_all():
        application, answers = Application(django, hub=None), asyncio.Queue()
        scope = {"type": "http", "query_string": b""}
        scope |= {"client": ("127.0.0.1", 1), "server": ("127.0.0.1", 2)}
        scopes = [scope | kind | {"path": path} for path, kind in requests]
        await asyncio.gather(*(application(each, receive, answers.put) for each in scopes))

    asyncio.run(send_all())


@pytest.mark.parametrize(("many", "one"), [(UPDATE, ACTION), (ACTION, PAGE), (ACTION, UPDATE)])
def test_many_of_one_kind_do_not_hold_up_another(many, one):
    order = []
    serve(order.append, [("/many", many)] * 30 + [("/one", one)])
    assert order.index("/one") <= 1
    assert order.count("/many") == 30


def test_slow_requests_do_not_hold_up_their_queue():
    has_quick_run = Event()

    def view(path):
        if path == "/quick":
            has_quick_run.set()
        assert has_quick_run.wait(timeout=30)

    serve(view, [("/slow", UPDATE)] * 2 + [("/quick", UPDATE)])
