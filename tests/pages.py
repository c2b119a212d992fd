"""Reads a page as a browser would."""

from bs4 import BeautifulSoup


def parse(response):
    """The page, to search with `select` and `select_one`."""
    return BeautifulSoup(response.text, "html.parser")


def texts(response, selector):
    """The words in each element that matches."""
    return [" ".join(each.get_text().split()) for each in parse(response).select(selector)]


def text(response, selector="main"):
    """The words in the one element that matches."""
    (words,) = texts(response, selector)
    return words
