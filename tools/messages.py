"""Finds the messages that the source marks for translation. It needs no gettext programs."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_python
from django.utils.translation.template import templatize

from games.workshop.comments import COMMENT, CONTEXT

ROOT = Path(__file__).parents[1]
NOTE = "Translators:"
# What each function's first arguments are: a context, the message, its plural.
MARKERS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop", "phrase"], "m"),
    **dict.fromkeys(["ngettext", "ngettext_lazy", "plural"], "mp"),
    **dict.fromkeys(["pgettext", "pgettext_lazy", "phrase_in"], "cm"),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], "cmp"),
}


class Call(NamedTuple):
    line: int
    function: str
    arguments: list[object]
    notes: list[str]


@cache
def source_messages() -> Catalog:
    """Raises ValueError for a message that is not a plain string, such as an f-string."""
    catalogue = Catalog()
    patterns = ["games/**/*.py", "gamesite/**/*.py", "templates/**/*.*"]
    for name in sorted(f.relative_to(ROOT).as_posix() for p in patterns for f in ROOT.glob(p)):
        find = calls_in_python if name.endswith(".py") else calls_in_template
        for call in find((ROOT / name).read_text("utf-8")):
            parts = dict(zip(MARKERS[call.function], call.arguments, strict=False))
            texts = {role: text for role, text in parts.items() if isinstance(text, str)}
            if len(texts) < len(MARKERS[call.function]):
                raise ValueError(f"{name}, line {call.line}: {call.function} needs plain strings.")
            message = (texts["m"], texts["p"]) if "p" in texts else texts["m"]
            catalogue.add(
                message, locations=[(name, 0)], auto_comments=call.notes, context=texts.get("c")
            )
    for file in sorted(ROOT.glob("games/**/starter.txt")):
        place = file.relative_to(ROOT).as_posix(), 0
        for comment in COMMENT.findall(file.read_text("utf-8")):
            catalogue.add(comment, locations=[place], context=CONTEXT)
    return catalogue


def calls_in_python(source: str) -> list[Call]:
    """Babel's own reader misses a call that is deep inside another."""
    if not re.search(r"gettext|phrase|plural", source):
        return []
    lines, calls = source.splitlines(), []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(function), arguments) if function in MARKERS:
                values = [
                    each.value if isinstance(each, ast.Constant) else None for each in arguments
                ]
                calls.append(Call(node.lineno, function, list(values), _notes(lines, node.lineno)))
    return sorted(calls, key=lambda call: call.line)


def _notes(lines: list[str], line: int) -> list[str]:
    """A note for translators is on the line above its message."""
    above = lines[line - 2].strip().removeprefix("# ")
    return [above] if above.startswith(NOTE) else []


def calls_in_template(source: str) -> Iterator[Call]:
    as_python = re.sub(r"(?m)^[ \t]+", "", templatize(source))
    found = extract_python(BytesIO(as_python.encode()), MARKERS, [NOTE], {})
    for line, function, texts, notes in found:
        yield Call(line, function, [*texts] if isinstance(texts, tuple) else [texts], notes)
