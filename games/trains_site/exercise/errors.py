"""Why a bot was ejected, as a Finding at a line of its file, and in words for a beginner."""

import re
from contextlib import closing, suppress
from inspect import signature

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from games import sandbox
from games.common.phrases import phrase
from games.sandbox import FUEL_A_SECOND, Source
from games.trains import helpers
from games.trains.events import Ejected, Fault
from games.trains.plugins.outline import PARAMETERS
from games.trains.plugins.player import LOAD_SECONDS
from games.trains.plugins.sandbox import GAME_SECONDS, IMAGE
from games.trains.plugins.sandboxed import LIMITS
from games.trains.wording import to_an_author
from games.workshop import mistakes
from games.workshop.exercise import Finding

_METHODS = {"pick": "keep", "play": "play"}
_OUTLINE = "games.trains.plugins.outline.outline"
# Python's own message names the package that it could not import, or the folder.
_HOUSE_BOTS = re.compile(r"games[./]trains[./]strategies\b")
_NO_MAP = re.compile(r"object has no attribute '(map|rules)'$")
# In a traceback, the function of ours that the bot called.
_CALLED = re.compile(r'File "/\S*/games/trains/\S+", line \d+, in (\w+)')
_SENTENCES = {
    "helper": phrase(
        "`%(name)s` cannot use what it was given here. It needs `%(name)s(%(parameters)s)`."
    ),
    "no route": phrase(
        "A value here is `None`. `cheapest_route` gives that for a destination that is cut off, so "
        "check it with `if route:`. A function that ends without `return` gives it too."
    ),
    "house bot": phrase(
        "The house bots are your opponents here, so your bot cannot import them. The Reference has "
        "helpers to build your own."
    ),
    "no class": phrase(
        "Your file needs exactly one class like `class MyBot(Strategy):`, with the methods `keep` "
        "and `play`."
    ),
    "no method": phrase(
        "Your class has no `%(name)s`. Add `def %(name)s(%(parameters)s):`, indented inside the "
        "class."
    ),
    "wrong constructor": phrase(
        "This line must be `def __init__(self, game_map, rules):`, and the next "
        "`super().__init__(game_map, rules)`."
    ),
    "no super": phrase(
        "`__init__` must begin with `super().__init__(game_map, rules)`, which sets `self.map`."
    ),
}


def explain(ejected: Ejected, source: Source, traceback: str = "") -> Finding:
    """It may run the file again in the sandbox, to look at its class. Raises SandboxError."""
    fault, method = ejected.fault, _METHODS.get(ejected.call, "__init__")
    if fault.code == "exception" and _HOUSE_BOTS.search(fault.sent):
        return Finding("house bot", line=fault.line or 1)
    is_crash = fault.code == "exception"
    if (
        is_crash
        and _NO_MAP.search(fault.sent)
        and "__init__" in (outline := _outline(source) or {})
    ):
        return Finding("no super", line=outline["__init__"][0])
    if is_crash and not fault.line and (mistake := _mistake_in_the_class(source)):
        return mistake
    # Without a line, the method that was asked is the nearest place.
    line = fault.line or (_outline(source) or {}).get(method, (1,))[0]
    if is_crash:
        crash = sandbox.Fault("exception", line, fault.exception, fault.sent)
        return _with_helpers_in_mind(mistakes.from_fault(crash, traceback), source)
    return Finding("ejected", {"method": method, "fault": to_builtins(fault)}, line)


def say(finding: Finding) -> str:
    if finding.code != "ejected":
        return mistakes.say(finding, _SENTENCES)
    fault = convert(finding.facts["fault"], Fault)._replace(line=finding.line)
    return to_an_author(fault, finding.facts["method"], GAME_SECONDS)


def _with_helpers_in_mind(crash: Finding, source: Source) -> Finding:
    """Python's words about a helper speak of code that the author has never seen."""
    if crash.code == "none" and b"cheapest_route(" in source.text:
        return replace(crash, code="no route")
    name = crash.facts["name"] if crash.code == "arguments" else ""
    # What follows the bot's last line: an error in its own generator is not the helper's.
    called = _CALLED.search(crash.traceback.rpartition(f'File "{source.name}"')[2])
    if called and crash.code not in ("memory", "recursion"):
        name = called[1]
    if name not in helpers.__all__ or f"def {name}(".encode() in source.text:
        return crash
    parameters = ", ".join(signature(getattr(helpers, name)).parameters)
    facts = {"name": name, "parameters": parameters.replace("game_map", "self.map")}
    return replace(crash, code="helper", facts={**crash.facts, **facts})


def _mistake_in_the_class(source: Source) -> Finding | None:
    classes = re.finditer(rb"(?m)^class\b", source.text)
    line = max((source.text.count(b"\n", 0, each.start()) + 1 for each in classes), default=1)
    if (outline := _outline(source)) is None:
        return Finding("no class", line=line)
    for name, parameters in PARAMETERS.items():
        facts = {"name": name, "parameters": ", ".join(parameters)}
        if name not in outline and name != "__init__":
            return Finding("no method", facts, line)
        if name in outline and not outline[name][1]:
            code = "wrong constructor" if name == "__init__" else "wrong signature"
            return Finding(code, facts, outline[name][0])
    return None


def _outline(source: Source) -> dict[str, tuple[int, bool]] | None:
    from games.sandbox.program import Program  # The site starts without wasmtime.

    fuel = round(LOAD_SECONDS * FUEL_A_SECOND)
    with closing(Program(IMAGE, source, LIMITS._replace(printed_bytes=0))) as program:
        program.load(fuel, seed="")
        answer = program.call(FUEL_A_SECOND, _OUTLINE).answer
    with suppress(ValidationError):  # The bot could have written it.
        return convert(answer, dict[str, tuple[int, bool]])
    return None
