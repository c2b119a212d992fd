"""The pages of docs/ as HTML, and which part of them explains which page of the site."""

import re
import tomllib
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString

if TYPE_CHECKING:
    from markdown_it.token import Token

CONTENTS = "README"


class Heading(NamedTuple):
    tag: str
    text: str
    anchor: str


class Page(NamedTuple):
    title: str
    sections: list[Heading]
    html: SafeString


@cache
def names() -> frozenset[str]:
    return frozenset(file.stem for file in settings.MANUAL_DIR.glob("*.md"))


@cache
def page(name: str) -> Page:
    from markdown_it import MarkdownIt  # Slow to import, and only the manual needs it.

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse((settings.MANUAL_DIR / f"{name}.md").read_text("utf-8"))
    title, *headings = _add_anchors(tokens)
    for token in tokens:
        _point_at_the_site(token)
    html = markdown.renderer.render(tokens, markdown.options, {})
    # Whatever scrolls sideways must take the focus, for the keyboard.
    html = html.replace("<pre>", '<pre tabindex="0">')
    html = html.replace("<table>", '<div class="scroller" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    return Page(title.text, [each for each in headings if each.tag == "h2"], SafeString(html))


def url(link: str) -> str:
    """A link of the docs, such as `workshop.md#limits`, as an address on the site."""
    if not (parts := re.fullmatch(r"([\w-]+)\.md(#.*)?", link)):
        return link
    name, anchor = parts.groups("")
    return (
        reverse("help:index") if name == CONTENTS else reverse("help:page", args=[name])
    ) + anchor


def part_for(route: str) -> str | None:
    """The link for a route such as `accounts:new`, or else the one for its app."""
    parts = _parts()
    while route and route not in parts:
        route = route.rpartition(":")[0]
    return parts.get(route)


@cache
def _parts() -> dict[str, str]:
    routes = tomllib.loads((settings.MANUAL_DIR / "help.toml").read_text("utf-8"))
    return {route: link for link, listed in routes.items() for route in listed}


def _add_anchors(tokens: list["Token"]) -> list[Heading]:
    """As GitHub makes them, so that one link works there and here."""
    headings: list[Heading] = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            text = "".join(child.content for child in tokens[index + 1].children or [])
            anchor = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            token.attrSet("id", anchor)
            headings.append(Heading(token.tag, text, anchor))
    return headings


def _point_at_the_site(token: "Token") -> None:
    for child in token.children or []:
        if child.type == "link_open":
            child.attrSet("href", url(str(child.attrGet("href"))))
        elif child.type == "image":
            child.attrSet("src", static(f"manual/{child.attrGet('src')}"))
