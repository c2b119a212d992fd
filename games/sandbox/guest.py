"""The program inside the sandbox. All but its functions runs once, when the component is built.

A request is a pickle. A reply is JSON, since the program could have written it.
"""

import gc
import io
import json
import linecache
import marshal
import pickle
import random
import sys
import time
import traceback
import warnings
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import decode_source, find_spec
from json.encoder import encode_basestring_ascii
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

_contents = import_module("contents")  # `building` writes it,
_report = import_module("wit_world").report  # and componentize-py this.

_MODULE = "__plugin__"
_FRAMES_SHOWN = 20
_MAX_MESSAGE_LENGTH = 1000
_VISITS_REPORTED = 10
_RESERVE_BYTES = 2 * 1024 * 1024
# A traceback needs these when there may be no memory left to compile them.
_FOR_TRACEBACKS = ("_suggestions", "ast", "difflib", "tokenize", "unicodedata")
_OF_NO_USE = {"ensurepip", "idlelib", "pydoc_data", "test", "tkinter", "turtledemo", "venv"}


class Library(MetaPathFinder, Loader):
    """Stands in for the files that Python imports from, which are gone once it is built.

    It holds the whole standard library, since any module may import another when it needs it.
    """

    def __init__(self) -> None:
        self.helpers: dict[str, bytes] = {}
        self.optional = {name: self._compiled(name) for name in _contents.OPTIONAL}
        self._standard: dict[str, tuple[str, bytes]] = {}
        folder = Path(json.__file__).parents[1]
        for file in folder.rglob("*.py"):
            parts = file.relative_to(folder).with_suffix("").parts
            if parts[0] not in _OF_NO_USE:
                name = ".".join(parts).removesuffix(".__init__")
                self._standard[name] = str(file), zlib.compress(file.read_bytes(), 1)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in self.helpers or name in self.optional:
            return ModuleSpec(name, self)
        if name in self._standard:
            return ModuleSpec(name, self, is_package="__init__" in self._standard[name][0])
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name in self.helpers:
            code = _compile(f"{name}.py", self.helpers[name])
        elif name in self.optional:
            code = self.optional[name]
        else:
            file, packed = self._standard[name]
            code = compile(zlib.decompress(packed), file, "exec")
        module.__file__ = code.co_filename
        exec(code, vars(module))

    @staticmethod
    def _compiled(name: str) -> CodeType:
        spec: Any = find_spec(name)
        return compile(Path(spec.origin).read_bytes(), spec.origin, "exec")


class Output(io.TextIOBase):
    """Keeps the start of what one call writes. It serves each call, since a logger may keep it."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._parts: list[str] = []
        self.room = 0
        self.is_reported = False

    def write(self, text: str) -> int:
        if self.room > 0 and text:
            part = text[: self.room].encode(errors="replace").decode()
            self.room -= len(part)
            self._parts.append(part)
            if self.is_reported:
                _report(self._kind, part)
        return len(text)

    def take(self) -> str:
        text = "".join(self._parts)
        self._parts.clear()
        return text


class Unread(io.TextIOBase):
    """Where a program prints if nobody is reading."""

    write = staticmethod(len)


class Sleep:
    """In place of `time.sleep`. It counts the time, and does not wait."""

    seconds_left = 0.0
    _wait = staticmethod(time.sleep)

    def __call__(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left < 0:
            self._wait(seconds)  # The host ends any wait as a time-out.


class Tracer:
    """Reports the lines that a file reaches, so that the host knows where it was stopped.

    A line falls silent after a few visits, until a new one is reached. So the program runs at
    nearly its usual speed, and the last report before a long silence is of the loop that it is in.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        self._visits: Counter[object] = Counter()
        self._monitoring = monitoring = import_module("sys").monitoring
        tool, events = monitoring.PROFILER_ID, monitoring.events
        monitoring.use_tool_id(tool, "sandbox")
        monitoring.register_callback(tool, events.LINE, self._on_line)
        monitoring.register_callback(tool, events.JUMP, self._on_jump)
        monitoring.register_callback(tool, events.PY_START, self._on_start)
        monitoring.set_events(tool, events.LINE | events.JUMP | events.PY_START)

    def _on_start(self, code: CodeType, offset: int) -> object:
        """A lambda has no event for its line."""
        line = code.co_firstlineno if code.co_name == "<lambda>" else None
        return self._visit(code, code, line)

    def _on_line(self, code: CodeType, line: int) -> object:
        return self._visit(code, line, line)

    def _on_jump(self, code: CodeType, start: int, end: int) -> object:
        if end > start:
            return self._monitoring.DISABLE
        line = next(line for _, stop, line in code.co_lines() if end < stop)
        return self._visit(code, (line, start), line)

    def _visit(self, code: CodeType, place: object, line: int | None) -> object:
        if code.co_filename != self._file or not line:
            return self._monitoring.DISABLE
        _report("line", str(line))
        self._visits[place] = visits = self._visits.get(place, 0) + 1
        if visits == 1:
            self._monitoring.restart_events()
        return self._monitoring.DISABLE if visits >= _VISITS_REPORTED else None


class Guest:
    """Its methods are the requests."""

    file = ""
    printed_length = 0

    def __init__(self) -> None:
        self._module = ModuleType(_MODULE)
        self._source = b""

    def receive(
        self, file: str, source: bytes, helpers: dict[str, bytes], imports: set[str], printed: int
    ) -> None:
        """Runs none of it yet."""
        self.file, self._source, self.printed_length = file, source, printed
        _library.helpers = helpers
        _library.optional = {name: _library.optional[name] for name in imports}

    def precompile(self) -> str:
        """The file's bytecode. A warning is a fault here, so that `load` will show it."""
        warnings.simplefilter("error")
        return marshal.dumps(compile(self._source, self.file, "exec")).hex()

    def load(self, seed: str, bytecode: bytes) -> None:
        random.seed(seed)
        sys.modules[_MODULE] = self._module
        self._module.__file__ = self.file
        exec(_compile(self.file, self._source, bytecode), vars(self._module))

    def call(self, function: str, *arguments: object) -> object:
        module, _, name = function.rpartition(".")
        if module:
            return getattr(sys.modules[module], name)(self._module, *arguments)
        if name not in vars(self._module):
            raise NameError(f"the file has no function {name!r}")
        return getattr(self._module, name)(*arguments)

    def trace(self) -> None:
        _printed.is_reported = _errors.is_reported = True
        Tracer(self.file)


class WitWorld:
    """What the component exports. componentize-py looks for a class of this name."""

    def ask(self, request: str) -> str:
        """The outcome, and on a second line what was printed, if anything."""
        _sleep.seconds_left, method, arguments = pickle.loads(request.encode("latin-1"))
        if not _guest.printed_length:
            sys.stdout = sys.stderr = _unread
            return _outcome(getattr(_guest, method), arguments)
        sys.stdout, sys.stderr = _printed, _errors
        # The host keeps the end of standard error.
        _printed.room, _errors.room = _guest.printed_length, 10 * _guest.printed_length
        reply = _outcome(getattr(_guest, method), arguments)
        printed, errors = _printed.take(), _errors.take()
        return f"{reply}\n{json.dumps([printed, errors])}" if printed or errors else reply


def _outcome(method: Callable[..., object], arguments: tuple[object, ...]) -> str:
    try:
        if not _reserve:
            _reserve.append(bytes(_RESERVE_BYTES))
        answer = method(*arguments)
    except BaseException as error:  # noqa: BLE001 (sys.exit() is a fault like any other)
        if isinstance(error, MemoryError):
            _reserve.clear()
        return json.dumps(["exception", *_explain(error)])
    try:
        return "".join(_encode(["answer", answer], 0))
    except (TypeError, ValueError, RecursionError):
        return json.dumps(["bad answer", 0, "", f"a value of the type {type(answer).__name__}"])


def _explain(error: BaseException) -> tuple[int, str, str]:
    """Prints the traceback for the author. Returns the line, name and message."""
    trace = error.__traceback__
    lines = [n for f, n in traceback.walk_tb(trace) if f.f_code.co_filename == _guest.file]
    while trace and _is_ours(trace.tb_frame.f_globals):
        trace = trace.tb_next
    if _guest.printed_length:
        _errors.room = 10 * _guest.printed_length  # However much the program has written there.
        traceback.print_exception(type(error), error, trace, -_FRAMES_SHOWN, _errors)
    message = ""
    with suppress(Exception):  # Its `__str__` is the program's.
        message = str(error)
    if isinstance(error, SyntaxError) and error.filename == _guest.file:
        lines, message = [error.lineno or 1], error.msg
    return (lines and lines[-1]) or 0, type(error).__name__, message[:_MAX_MESSAGE_LENGTH]


def _is_ours(names: dict[str, Any]) -> bool:
    return names is globals() or names.get("__name__") in _contents.MODULES


def _compile(file: str, source: bytes, bytecode: bytes = b"") -> CodeType:
    """Also lets a traceback quote the file's lines, unless it is no text, as `compile` will say."""
    with suppress(SyntaxError, UnicodeError, LookupError):
        lines = io.StringIO(decode_source(source)).readlines()
        linecache.cache[file] = len(source), None, lines, file
    code: CodeType = marshal.loads(bytecode) if bytecode else compile(source, file, "exec")
    return code


for _name in (*_contents.STANDARD, *_contents.MODULES, *_FOR_TRACEBACKS, "__future__"):
    import_module(_name)
import_module("selectors")  # It tries a wait as it loads, which would be a program's time-out.
_library, _guest = Library(), Guest()
sys.meta_path.append(_library)
_printed, _errors, _unread = Output("printed"), Output("errors"), Unread()
# As `json.dumps`, which would make one of these for each answer, at a third of a call's cost.
_encode = import_module("_json").make_encoder(
    None, json.JSONEncoder().default, encode_basestring_ascii, None, ": ", ", ", False, False, True
)
time.sleep = _sleep = Sleep()  # type: ignore[assignment]
_reserve = [bytes(_RESERVE_BYTES)]  # Freed so that a MemoryError can be explained.
gc.collect()  # Not `freeze`, after which each collection costs many times as much.
# An instance copies each page that it writes to. These fill the gaps between our objects, so that
# a program's objects lie together on a few new pages.
_filler = [object() for _ in range(30_000)]
