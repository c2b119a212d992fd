"""What a visitor's browser does."""

from tests.pages import parse


def visitor(browser):
    return browser.get("/healthz").wsgi_request.visitor


def link(maker, opener, **answers):
    return opener.post(maker.post("/history/continue/").url, answers)


def history(browser):
    """The addresses on its first page."""
    return {each["href"] for each in parse(browser.get("/history/")).select("main li a")}
