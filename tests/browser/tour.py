"""Visits pages in the made-up language, and notes their English and their layout's faults."""

from pathlib import Path
from urllib.parse import urlsplit

from django.urls import resolve

from tests import made_up

SIZES = [(320, 640), (390, 844), (768, 1024), (1280, 720), (1920, 1080)]
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
PLACES = """selector => [...document.querySelectorAll(selector)].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height].map(Math.round);
})"""


class Tour:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.visited, self.faults = set(), []
        page.context.add_cookies([{"name": "language", "value": made_up.CODE, "url": site.url}])
        self.visit("/accounts/login/")  # Which also sets the CSRF cookie.

    def post(self, path, /, **fields):
        """As this browser, without the clicks. Returns the path where it ends up."""
        self.page.goto("about:blank")  # A live page would follow the change, into the next visit.
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        for name, value in fields.items():
            if isinstance(value, bytes):
                fields[name] = {"name": f"{name}.json", "mimeType": "text/plain", "buffer": value}
        fields["csrfmiddlewaretoken"] = cookies["csrftoken"]
        response = self.page.request.post(path, multipart=fields)
        assert response.ok, path
        return urlsplit(response.url).path

    def visit(self, *paths):
        for path in paths:
            assert self.page.goto(path).ok, path
            self.inspect()

    def inspect(self, board="main"):
        """Notes the page's faults, and returns where the board is at each width."""
        route = resolve(urlsplit(self.page.url).path).view_name
        self.visited.add(route)
        if self.page.locator("#editor .program").count():
            self.page.locator(".ace_gutter-cell").first.wait_for()  # Ace adds labels as it draws.
        if route != "help:page":  # Its title is English.
            english = made_up.english_in(self.page.content())
            self.faults += [f"{route}: English: {text[:100]}" for text in english]
        places = {}
        for width, height in SIZES:
            self.page.set_viewport_size({"width": width, "height": height})
            self.faults += [f"{route} {width}: {f}" for f in self.page.evaluate(LAYOUT_FAULTS)]
            places[width] = self.page.evaluate(PLACES, board)
            assert places[width], f"{route} has no {board}"
        return places

    def play(self, path, board, turns):
        """Each turn is a control to click, and something that then shows."""
        self.page.goto(path)
        before = self.inspect(board)
        for control, then in turns:
            self.page.locator(control).click()
            self.page.locator(then).first.wait_for()
            after = self.inspect(board)
            moved = [width for width in before if after[width] != before[width]]
            self.faults += [f"{path} {width}: {board} moved after {control}" for width in moved]
