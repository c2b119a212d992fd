"""A file is loaded and called, and ends in an answer or in a fault at its line."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.sandbox import MODULES, Fault
from tests.sandbox.programs import FUEL, IMAGE, LIMITS, LITTLE_FUEL, program, run


def test_a_function_gets_plain_data_and_keeps_its_notes():
    text = "seen = []\ndef note(x, y):\n    seen.append(x); print('é', y)\n    return seen"
    with program(text) as running:
        running.load(FUEL)
        running.call(FUEL, "note", "\0ÿ€", 1)
        result = running.call(FUEL, "note", {"a": (1, None)}, b"\xff")
    assert result[:4] == (["\0ÿ€", {"a": [1, None]}], None, "é b'\\xff'\n", "")
    assert 0 < result.fuel < 1_000_000


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return {1}", Fault("bad answer", message="a value of the type set")),
        ("return 'x' * 999", Fault("bad answer", message="an answer that is too long")),
        ("return 'x' * 998", None),
        ("raise KeyError(1)", Fault("exception", 2, "KeyError", "1")),
        ("raise OSError('\\ud800')", Fault("exception", 2, "OSError", "?")),
        ("import os; os.abort()", Fault("stopped", 2)),
    ],
)
def test_a_call_that_gives_no_answer_says_why(body, fault):
    with program(f"def f():\n    {body}") as running:
        running.load(FUEL)
        assert running.call(FUEL, "f").fault == fault
        assert running.call(FUEL, "g").fault.kind in ("exception", "stopped")


def test_a_program_can_read_its_own_lines():
    function = "def f():\n    pass\n"
    text = f"{function}import inspect; print(inspect.getsource(f), end='')"
    assert run(text).printed == function


def test_each_caller_sets_its_limits():
    text = "print('x' * 50); bytearray(70_000_000)"
    assert run(text).fault[:3] == ("exception", 1, "MemoryError")
    assert run(text, limits=LIMITS._replace(memory_mb=128, printed_bytes=9))[1:3] == (None, "x" * 9)
    assert run(text, limits=LIMITS._replace(printed_bytes=0))[2:4] == ("", "")


def test_a_program_has_only_the_optional_modules_that_it_is_allowed():
    name = IMAGE.optional[0]
    assert run(f"import {name}", imports=[name]).fault is None
    assert run(f"import {name}").fault.exception == "ModuleNotFoundError"
    search = f"print({name!r} in [getattr(x, '__module__', 0) for x in gc.get_objects()])"
    assert run(f"import gc, {name}; {search}", imports=[name]).printed == "True\n"
    assert run(f"import gc; {search}").printed == "False\n"


@pytest.mark.parametrize(
    "wait",
    [
        "time.sleep(3600)",
        "while True: time.sleep(0.01)",
        "del sys.modules['time']; import time; time.sleep(3600)",
        "import select; select.select([], [], [], 3600)",
        "import queue; queue.Queue().get(timeout=3600)",
        "import queue; queue.Queue().get()",
        "while True: time.time()",
    ],
)
def test_no_program_can_wait(wait):
    assert run(f"import sys, time\n{wait}", LITTLE_FUEL).fault == Fault("time-out", 2)


@pytest.mark.parametrize("module", ["doctest", "unittest.mock", "subprocess"])
def test_an_import_is_not_taken_for_a_wait(module):
    assert run(f"import {module}").fault is None


def test_a_program_cannot_make_a_socket():
    for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM):
        assert run(f"import socket; socket.socket(type=socket.{kind.name})").fault


ENDLESS = {
    "in a helper": "def helper(n):\n    while n:  # here\n        n += 1  # here\nhelper(1)",
    "after honest work": (  # It takes about a quarter of the fuel, more or less with each build.
        "total = 0\nfor i in range(50_000):\n    total += i\nwhile True: pass  # here"
    ),
    "around a helper": "def one():\n    return 1\nwhile True:  # here\n    one()  # here",
    "in a helper that has worked": (
        "def down(n):\n    while n: n -= 2  # here\nfor i in range(50): down(100)\ndown(1)"
    ),
    "in one operation": "a = 1\nb = 10 ** 10 ** 8  # here\nc = 2",
    "in a library": "import re\nre.match('(a*)*b', 'a' * 50)  # here\nc = 2",
    "in a lambda": "f = lambda n: n < 2 or f(n - 1) + f(n - 2)  # here\nf(99)",
    "on one line": "def f(n): return n < 2 or f(n - 1) + f(n - 2)  # here\nf(99)",
    "in recursion": "def f(n):\n    return n < 2 or f(n - 1) + f(n - 2)  # here\nf(99)",
}


@pytest.mark.parametrize("text", ENDLESS.values(), ids=ENDLESS)
def test_a_time_out_names_the_line_where_the_time_went(text):
    fault = run(text, LITTLE_FUEL).fault
    assert fault.kind == "time-out"
    assert fault.line in [n for n, line in enumerate(text.split("\n"), 1) if "# here" in line]


def test_a_time_out_in_a_later_call_keeps_its_line_and_its_prints():
    text = """
    import random
    seen = []
    def f():
        seen.append(random.random()); print(seen[0])
        while len(seen) == 3: pass
    """
    with program(text) as running:
        running.load(FUEL)
        first, _, third = (running.call(LITTLE_FUEL, "f") for _ in range(3))
    assert third == (None, Fault("time-out", 5), first.printed, "", LITTLE_FUEL)


@pytest.mark.parametrize(
    "text",
    [
        "import functools\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(950)",
        "def f(n): return n and max(f(n - 1) for _ in 'a')\nf(450)",
        "def f(n): return n and sorted([n - 1], key=f)[0]\nf(300)",
        "import sys; sys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1)\nf(100_000)",
    ],
)
def test_deep_recursion_works_from_any_thread(text):
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(run, text).result().fault is None


@pytest.mark.parametrize("limit", [1000, 10**6])
@pytest.mark.parametrize(
    "text",
    [
        "def f(): return max(f() for _ in 'a')",
        "f = functools.cache(lambda n=0: f(n + 1))",
        "def f(x=0): return sorted('a', key=f)",
        "def f(): return repr(type('A', (), {'__repr__': lambda self: repr([self]) + f()})())",
    ],
)
def test_endless_recursion_is_a_recursion_error_at_its_line(text, limit):
    fault = run(f"import functools, sys; sys.setrecursionlimit({limit})\n{text}\nf()").fault
    assert fault[:3] == ("exception", 2, "RecursionError")


def test_a_long_chain_of_objects_can_be_freed():
    text = """
    import gc; gc.disable()
    class Link:
        def __init__(self, before): self.before = before
    last = None
    for _ in range(200_000): last = Link(last)
    del last
    """
    assert run(text).fault is None


def test_recursion_that_python_misses_is_a_recursion_error_too():
    fault = run("import json\njson.loads('[' * 2_000_000)").fault
    assert fault[:3] == ("exception", 2, "RecursionError")


def test_many_small_objects_cost_little_fuel():
    assert run("cells = [[n] for n in range(200_000)]").fuel < FUEL / 8


@pytest.mark.parametrize("item", ["(len(q), len(q) + 1)", "[len(q)] * 99", "str(len(q)) * 99"])
@pytest.mark.parametrize("kind", ["list", "collections.deque"])
def test_a_queue_that_fills_memory_is_a_memory_error_at_its_line(kind, item):
    text = f"import collections\nq = {kind}()\ndef f():\n    while True: q.append({item})\nf()"
    result = run(text, limits=LIMITS._replace(memory_mb=40))
    assert result.fault[:3] == ("exception", 4, "MemoryError")
    assert "MemoryError" in result.errors


@pytest.mark.parametrize(
    ("coding", "word"), [("cp1251", "бот"), ("latin-1", "Zürich"), ("shift_jis", "電車")]
)
def test_a_coding_line_is_obeyed(coding, word):
    assert run(f"# coding: {coding}\nprint('{word}')".encode(coding)).printed == f"{word}\n"


@pytest.mark.parametrize(
    "expression",
    [
        "datetime.datetime.strptime('2 May 2020', '%d %B %Y')",
        "time.strptime('2020', '%Y').tm_yday",
        "(math.factorial(3000) // math.factorial(1500)).bit_length()",
        "'é'.encode('cp437'), 'é'.encode('idna'), '\\N{BULLET}'",
        "statistics.NormalDist().inv_cdf(0.5), string.Template('$a').substitute(a=1)",
        "dataclasses.make_dataclass('A', [('b', int)]).__doc__, typing.get_type_hints(lambda: 1)",
        "hashlib.sha3_256(b'').hexdigest(), pathlib.PurePosixPath('/a b').match('*b')",
    ],
)
def test_a_module_finds_what_it_imports_late(expression):
    imports, names = f"import {', '.join(MODULES)}", {}
    exec(imports, names)
    expected = f"{eval(expression, names)}\n"
    assert run(f"{imports}\nprint(({expression}))")[1:3] == (None, expected)


def test_every_import_in_the_code_of_a_listed_module_is_found():
    text = f"""
    import dis, importlib.util, sys, types
    def imported(code):
        for step in dis.get_instructions(code):
            if step.opname == "IMPORT_NAME" and step.argval:
                yield step.argval
    names = set()
    for module in {MODULES}:
        for value in list(vars(sys.modules[module]).values()):
            for each in vars(value).values() if isinstance(value, type) else [value]:
                if isinstance(each, types.FunctionType) and b"%c" % dis.opmap["IMPORT_NAME"] in each.__code__.co_code[::2]:
                    names.update(imported(each.__code__))
    print(len(names) > 10, *sorted(n for n in names if not importlib.util.find_spec(n)))
    """  # noqa: E501
    # One is relative, within `re`. The other is optional, and only for a terminal.
    assert run(text, 10 * FUEL)[1:3] == (None, "True _constants readline\n")
