"""The program inside the sandbox. Its imports run when the component is built."""

import io
import linecache
import os
import pickle
import sys
import time
from binascii import a2b_base64
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import decode_source
from types import ModuleType

from games.trains import strategies
from games.trains.player import ANSWER_SECONDS
from games.trains.plugins.host import Host
from games.trains.plugins.sandbox import MODULES, PRINTED_BYTES, Code

_MAX_WRITTEN = 10 * PRINTED_BYTES  # Of standard error, the end is kept.
# What is imported only when it is needed, such as for a traceback.
_ON_DEMAND = (
    "__future__", "_suggestions", "ast", "collections.abc", "difflib", "encodings.ascii",
    "encodings.cp1252", "encodings.latin_1", "encodings.unicode_escape", "encodings.utf_8_sig",
    "games.trains.wording", "tokenize", "unicodedata",
)  # fmt: skip

for _name in (*MODULES, *_ON_DEMAND):
    import_module(_name)
for _name in strategies.names():
    strategies.load(_name)


class CodeHost(Host):
    _code: Code

    def receive(self, code: Code) -> None:
        """Runs none of it yet."""
        self._code, self.file = code, code.name
        sys.meta_path.append(Helpers(dict(code.helpers)))

    def source(self) -> bytes:
        return _for_tracebacks(self.file, self._code.source)

    def _explain(self, error: BaseException) -> tuple[str, int, str, str]:
        sys.stderr = _errors.emptied()  # However much the strategy has written there.
        return super()._explain(error)


class Helpers(MetaPathFinder, Loader):
    """Imports the files that came with the strategy."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        self._sources = sources

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._sources else None

    def exec_module(self, module: ModuleType) -> None:
        file, source = f"{module.__name__}.py", self._sources[module.__name__]
        exec(compile(_for_tracebacks(file, source), file, "exec"), vars(module))


class WitWorld:
    """What the component exports. componentize-py looks for a class of this name."""

    def ask(self, request: str) -> str:
        """An empty reply means that the strategy slept past its time."""
        _sleep.seconds = 0
        sys.stdout, sys.stderr = _printed.emptied(), _errors.emptied()
        reply = _host.reply(*pickle.loads(a2b_base64(request)))
        return reply if _sleep.seconds <= ANSWER_SECONDS else ""


class Output(io.TextIOBase):
    """Passes one decision's text on at once, up to a limit. That takes time, but hardly fuel."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._room = 0

    def emptied(self) -> "Output":
        """The same object serves each decision, since a logger may have kept it."""
        self._room = _MAX_WRITTEN
        return self

    def write(self, text: str) -> int:
        if self._room > 0:
            data = text[: self._room].encode(errors="replace")
            self._room -= len(data) or 1
            while data:
                data = data[os.write(self._descriptor, data) :]
        return len(text)


class Sleep:
    """In place of `time.sleep`, which would use no fuel. It counts the time, and does not wait."""

    seconds = 0.0

    def __call__(self, seconds: float) -> None:
        self.seconds += seconds


def _for_tracebacks(file: str, source: bytes) -> bytes:
    """Lets a traceback quote the file's lines, unless it is no text, which `compile` will say."""
    try:
        lines = decode_source(source).splitlines(keepends=True)
    except (SyntaxError, UnicodeError):
        return source
    linecache.cache[file] = len(source), None, lines, file
    return source


_host = CodeHost()
_printed, _errors = Output(1), Output(2)
time.sleep = _sleep = Sleep()  # type: ignore[assignment]
