"""A made-up language with longer words and no plain letter, so that English stands out.

It is made from the source's messages and Django's own. Its numbers and dates are Danish: 1.234,5.
"""

import json
import re
from functools import cache
from pathlib import Path

import django
from babel.messages import Catalog
from babel.messages.mofile import read_mo
from bs4 import BeautifulSoup

from tools.catalogues import MARKUP, PLACEHOLDER, as_mo, forms
from tools.messages import ROOT, source_messages

CODE = "da-xl"
_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áƀçďéƒğĥíĵķĺḿñóṕɋŕšťúṽŵẋýž"
_LETTERS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())
_KEPT = re.compile(rf"({PLACEHOLDER}|{MARKUP}|&#?\w+;)")

# What stays as it is in every language: code, and what users wrote.
_NOT_PROSE = "script, style, code, pre, kbd, samp, textarea, bdi, [translate=no], body [lang^=en]"
_NOT_PROSE += ", #announcer"  # It repeats what is on the page, with its code as plain text.
_SPOKEN = {"alt", "title", "placeholder", "label", "aria-label", "aria-valuetext", "hx-confirm"}
_SPOKEN |= {"aria-description", "aria-roledescription", "data-announce", "data-label"}
# The tests' long names, addresses, files, placeholders, and capitals such as CSV or a room's code.
_NOT_WORDS = re.compile(r"\w*Williamson\w*|\S*\w[./_]\w\S*|\.\w+|\{\w+\}|`[^`]*`|\b[A-Z\d]+\b")
# A strategy's name, and what a bot raised, which a replay quotes as it is.
_QUOTED = re.compile(r"player-bad-\w+|ZeroDivisionError: division by zero")
NAMES = "Gamesite SmartGuy Planner Surveyor Hold Buy Now Cheat Python admin Bo Ayr Lyon Nantes"


def made_up(text):
    """ "Save" becomes "Šááṽé": about a third longer, as German is."""
    parts = _KEPT.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", _longer, part) for part in parts[::2]]
    return "".join(parts)


def _longer(match):
    word = match[0]
    return re.sub("[aeiou]", r"\g<0>\g<0>", word, count=(len(word) + 1) // 3).translate(_LETTERS)


def write_catalogue(folder):
    """Returns the folder, for GAMESITE_LOCALE_DIR."""
    catalogue = Catalog("da", fuzzy=False)
    for message in [*_djangos_messages(), *source_messages()]:
        context = message.context.decode() if type(message.context) is bytes else message.context
        if message.id and "format" not in (context or ""):
            texts = tuple(map(made_up, forms(message.id)))
            catalogue.add(message.id, texts if message.pluralizable else texts[0], context=context)
    file = Path(folder, "da_XL", "LC_MESSAGES", "django.mo")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_mo(catalogue))
    return Path(folder)


def _djangos_messages():
    for app in ["conf", "contrib/auth", "contrib/humanize"]:
        with Path(django.__path__[0], app, "locale/de/LC_MESSAGES/django.mo").open("rb") as file:
            yield from read_mo(file)


def english_in(html, names=""):
    """The texts of a page in the made-up language that still have a plain word, but for names."""
    page = BeautifulSoup(html, "html.parser")
    texts = [
        value
        for element in page.find_all()
        for name, value in element.attrs.items()
        if name in _SPOKEN or (name.startswith("data-") and re.match(r"[A-Z][a-z]+ \w", value))
    ]
    for element in page.select(_NOT_PROSE):
        element.extract()
    texts += [each for each in page.find_all(string=True) if not each.PREFIX]  # Not comments.
    known = _names() | set(_words(names))
    found = (" ".join(text.split()) for text in texts if set(_words(text)) - known)
    return list(dict.fromkeys(found))


def _words(text):
    return re.findall(r"\b[A-Za-z]{2,}\b", _NOT_WORDS.sub(" ", _QUOTED.sub(" ", text)))


@cache
def _names():
    """With the cities of our own maps."""
    files = [
        *ROOT.glob("games/trains_site/maps/gallery/*.json"),
        ROOT / "games/trains/sample/map.json",
    ]
    cities = [city[0] for file in files for city in json.loads(file.read_bytes())["cities"]]
    return {*NAMES.split(), *(word for word in _words(" ".join(cities)) if word[0].isupper())}
