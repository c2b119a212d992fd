"""Runs a student's tests inside the sandbox, where this file is the module `_runner`."""

import ast
import inspect
import linecache
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial, wraps
from types import ModuleType
from typing import Any, TypeGuard

from games.workshop.inside import show

MAX_CALLS = 10_000  # that are recorded
_MAX_LENGTH = 20  # of an argument that is recorded

Outcome = str | list[int] | None  # A ValueError's message, the bulls and cows, or anything else.

_tests: list[Callable[[], object]] = []
_calls: dict[tuple[str, str], Outcome] = {}
_dictated: dict[tuple[str, str], Outcome] = {}


def refusal(file: ModuleType, secret: str, guess: str) -> dict[str, str]:
    try:
        return {"shown": show(file.answer(secret, guess))}
    except ValueError as error:
        return {"message": _message(error)}


def collect(file: ModuleType, dictated: dict[tuple[str, str], Outcome]) -> list[tuple[str, int]]:
    """Each test's name and line. In the tests, `answer` will give the dictated outcomes.

    The file runs again a statement at a time, so a pasted test that kept its name still counts.
    """
    path = str(file.__file__)
    tree = ast.parse("".join(linecache.getlines(path)))
    for function in filter(_is_test, tree.body):
        _NameSlips().visit(function)
    tree = _ShowValues().visit(tree)
    names: dict[str, Any] = {"__name__": file.__name__, "__file__": path}
    found, watched = [], None
    for statement in ast.fix_missing_locations(tree).body:
        exec(compile(ast.Module([statement], []), path, "exec"), names)
        if callable(names.get("answer")) and names["answer"] is not watched:
            names["answer"] = watched = _watched(names["answer"])
        for name, line, test in _tests_in(statement, names):
            found.append((name[:200], line))
            _tests.append(test)
    _calls.clear()
    _dictated.update(dictated)
    return found


def run(file: ModuleType, index: int) -> dict[str, object] | None:
    """None if the test passes. Any error but a failed assertion is raised."""
    try:
        _tests[index]()
    except AssertionError as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file.__file__]
        match error.args:
            case [("compared", left, right)]:
                return {"line": lines[-1], "left": show(left), "right": show(right)}
            case [("slip", str(slip))]:
                return {"line": lines[-1], "slip": slip}
            case ["not raised", name]:
                return {"line": lines[-1], "not_raised": str(name)}
        return {"line": lines[-1], "message": _message(error)}
    return None


def calls(file: ModuleType) -> list[tuple[str, str, Outcome]]:
    """What the tests have asked `answer`, and what the student's own said."""
    return [(*arguments, outcome) for arguments, outcome in _calls.items()]


class _NameSlips(ast.NodeTransformer):
    """A check that can never fail, or never pass, fails with the reason."""

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        match node.value:
            case ast.Compare() | ast.Tuple([ast.Compare(), *_]):
                # After it, since `pytest.raises` may be waiting for its error.
                return [node, _asserting(ast.Constant(False), "no assert", node)]
        return [node]

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        match node:
            case ast.Assert(ast.Tuple([_, *_])):
                return _asserting(ast.Constant(False), "assert in brackets", node)
            case ast.Assert(ast.Compare(comparators=[ast.Constant(int())]), ast.Constant(int())):
                return _asserting(node.test, "pair without brackets", node)
        return node


def _asserting(test: ast.expr, slip: str, place: ast.stmt) -> ast.Assert:
    message = ast.Tuple([ast.Constant("slip"), ast.Constant(slip)], ast.Load())
    return ast.copy_location(ast.Assert(test, message), place)


class _ShowValues(ast.NodeTransformer):
    """Makes `assert a == b` fail with both values, unless it has a message of its own."""

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        test = node.test
        if isinstance(test, ast.Compare) and len(test.ops) == 1 and not node.msg:
            # No program can spell these names.
            test.left = ast.NamedExpr(ast.Name("@left", ast.Store()), test.left)
            test.comparators = [ast.NamedExpr(ast.Name("@right", ast.Store()), *test.comparators)]
            values = [ast.Name(name, ast.Load()) for name in ("@left", "@right")]
            node.msg = ast.Tuple([ast.Constant("compared"), *values], ast.Load())
        return node


def _is_test(statement: ast.stmt) -> TypeGuard[ast.FunctionDef]:
    return isinstance(statement, ast.FunctionDef) and statement.name.startswith("test")


def _tests_in(
    statement: ast.stmt, names: dict[str, Any]
) -> Iterator[tuple[str, int, Callable[[], object]]]:
    if _is_test(statement):
        test = names[statement.name]
        for case in getattr(test, "cases", [{}]):  # From `pytest.mark.parametrize`.
            label = f"[{', '.join(map(show, case.values()))}]" if case else ""
            yield statement.name + label, statement.lineno, partial(test, **case)


def _watched(own: Callable[..., Any]) -> Callable[..., Any]:
    """It keeps the student's own types, so only a test of the values can tell it from theirs."""

    @wraps(own)
    def answer(*given: Any, **named: Any) -> Any:
        arguments = inspect.signature(own).bind(*given, **named).args if named else given
        is_plain = all(isinstance(each, str) and len(each) <= _MAX_LENGTH for each in arguments)
        if len(arguments) != 2 or not is_plain:
            return own(*given, **named)
        try:
            result = own(*given, **named)
        except ValueError as error:
            result = error
        outcome = _outcome(result)
        if len(_calls) < MAX_CALLS:
            _calls[arguments] = outcome
        match _dictated.get(arguments):
            case str(message) if message != outcome:
                result = _error_saying(message, own)
            case list(counts) if counts != outcome:
                result = _in_the_form_of(result, counts)
        if isinstance(result, ValueError):
            raise result
        return result

    return answer


def _outcome(result: object) -> Outcome:
    match result:
        case ValueError():
            return _message(result)
        case [int(bulls), int(cows)] if 0 <= bulls <= 9 and 0 <= cows <= 9:
            return [bulls, cows]
    return None


def _error_saying(message: str, own: Callable[..., Any]) -> ValueError:
    """The student's own if they have one, since a test may expect its class."""
    for arguments in (call for call, outcome in _dictated.items() if outcome == message):
        try:
            own(*arguments)
        except ValueError as error:
            if _message(error) == message:
                return error
    return ValueError(message)


def _in_the_form_of(own: Any, outcome: list[int]) -> object:
    with suppress(AttributeError):
        return own._make(outcome)  # A named tuple.
    return list(outcome) if isinstance(own, list) else tuple(outcome)


def _message(error: Exception) -> str:
    return str(error)[:150]
