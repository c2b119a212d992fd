"""The mistakes that beginners make in any exercise: how each is recognised, and what we say."""

import re
from collections.abc import Mapping

from games.common.text import printable
from games.sandbox import Fault
from games.workshop.exercise import Finding

NO_RETURN = ("no return", "printed, not returned")

SENTENCES = {
    "no function": "Your file needs a function that starts `def {name}({parameters}):`.",
    "misnamed function": "This function is called `{found}`, and we look for `{name}`.",
    "wrong signature": "This line must be `def {name}({parameters}):`.",
    "no return": "`{name}` ended without returning a value. Each way through it needs a `return`.",
    "printed, not returned": (
        "`{name}` printed something, but returned nothing. `print` only shows a value to you. "
        "Use `return` to give your answer."
    ),
    "time-out": "Your program was still running here when its time ran out. Does this loop end?",
    "stopped": "Your program stopped Python itself.",
    "no colon": "A colon (`:`) is missing at the end of this line.",
    "else if": "Python spells “else if” as `elif`.",
    "needs indent": "The line after a colon must be indented: start it with four more spaces.",
    "extra indent": "This line is indented too far. Line it up with the one before.",
    "uneven indent": "This line does not line up with any line above it. Count its spaces.",
    "tabs": "This line’s indentation mixes tabs and spaces with the lines above. Use only spaces.",
    "one equals": "`=` gives a name a value. To compare two values, write `==`.",
    "smart quote": '`{character}` is a word processor’s quote. Type a straight one: `"`.',
    "odd space": "This line has a special space, as pasted text often does. Retype its spaces.",
    "odd character": "Python cannot read the character {character} here. Delete it, and retype.",
    "open text": "Some text starts with a quote here, and has no quote to end it.",
    "open bracket": "This `{bracket}` is never closed.",
    "extra bracket": "This `{bracket}` does not match a bracket before it.",
    "leading zero": 'A number cannot start with 0. To keep the 0, make it text: `"0123"`.',
    "print brackets": "`print` needs brackets, as in `print(1)`.",
    "return outside": "This `return` is outside a function. Indent it, to put it under its `def`.",
    "misspelt name": "Python does not know `{name}`. Did you mean `{meant}`?",
    "not imported": "To use `{name}`, put `import {name}` at the top of your file.",
    "unknown name": (
        "Python does not know `{name}`. Give it a value first, or put it in quotes if it is text."
    ),
    "no value yet": (
        "`{name}` has no value yet. Give it one earlier in this function, as in `{name} = 0`."
    ),
    "misspelt attribute": "There is no `.{name}` here. Did you mean `.{meant}`?",
    "index": (
        "This index is past the end. Counting starts at 0, so the last of 4 items has the index 3."
    ),
    "index type": "An index must be a whole number, and this one is a `{kind}`.",
    "text and number": (
        'Text and a number do not mix: `"1"` is text, and `1` is a number. '
        "Convert one with `int(…)` or `str(…)`."
    ),
    "change text": "Text cannot be changed in place. Make new text, or use a list.",
    "loop over number": "A number has no items. To count up to it, use `range(…)`.",
    "none": "A value here is `None`. Did a function that you call end without `return`?",
    "arguments": "`{name}` is called with a different number of values than its `def` lists.",
    "zero": "This divides by zero.",
    "input": "`input()` cannot be used, since nobody is typing. Use your function’s parameters.",
    "no module": "There is no module `{name}` here. Only Python’s standard modules can be used.",
    "recursion": "A function calls itself without end. It needs a case in which it just returns.",
    "memory": "Your program ran out of memory. Does a list grow without end?",
    "exit": "This ends the whole program. Use `return` to leave a function.",
    "syntax": "Python cannot read this line: {message}.",
    "exception": "Python stopped with `{error}`.",
}

# Tried in order on Python's last words: `NameError: name 'x' is not defined`. The sandbox has
# one version of Python whatever ours is, and the tests have a program for each pattern.
_PATTERNS = {
    "no colon": r"SyntaxError: expected ':'",
    "needs indent": r"IndentationError: expected an indented block",
    "extra indent": r"IndentationError: unexpected indent",
    "uneven indent": r"IndentationError: unindent does not match",
    "tabs": r"TabError",
    "one equals": r"SyntaxError: .*(Maybe you meant|perhaps you meant) ['\"]==",
    "smart quote": r"SyntaxError: invalid character '(?P<character>[‘’‚“”„«»´])'",
    "odd space": r"SyntaxError: invalid non-printable character U\+(00A0|200[0-9AB]|202F|3000)",
    "odd character": r"SyntaxError: invalid (non-printable )?character (?P<character>.+)",
    "open text": r"SyntaxError: unterminated .*string",
    "open bracket": r"SyntaxError: '(?P<bracket>.)' was never closed",
    "extra bracket": r"SyntaxError: (unmatched|closing parenthesis) '(?P<bracket>.)'",
    "leading zero": r"SyntaxError: leading zeros",
    "print brackets": r"SyntaxError: Missing parentheses in call to 'print'",
    "return outside": r"SyntaxError: 'return' outside function",
    "exit": r"SystemExit|NameError: name '(exit|quit)'",
    "not imported": r"NameError: .* forget to import '(?P<name>\w+)'",
    "misspelt name": r"NameError: name '(?P<name>\w+)'.* Did you mean: '(?P<meant>[\w.]+)'",
    "unknown name": r"NameError: name '(?P<name>\w+)'",
    "no value yet": r"UnboundLocalError: .*variable '(?P<name>\w+)'",
    "none": r"(Type|Attribute)Error: .*NoneType",
    "misspelt attribute": r"AttributeError: .*'(?P<name>\w+)'\. Did you mean: '(?P<meant>\w+)'",
    "index": r"IndexError: .*index out of range",
    "index type": r"TypeError: \w+ indices must be integers.*, not '?(?P<kind>\w+)",
    "text and number": (
        r"TypeError: (can only concatenate str \(not \"(int|float)"
        r"|.*('(int|float)' and 'str'|'str' and '(int|float)')"
        r"|'in <string>' requires string as left operand, not int)"
    ),
    "change text": r"TypeError: 'str' object does not support item assignment",
    "loop over number": r"TypeError: 'int' object is not iterable",
    "arguments": r"TypeError: (?P<name>\w+)\(\) (missing \d+ required|takes \d+) positional",
    "zero": r"ZeroDivisionError",
    "input": r"EOFError: EOF when reading a line",
    "no module": r"ModuleNotFoundError: No module named '(?P<name>[\w.]+)'",
    "recursion": r"RecursionError",
    "memory": r"MemoryError",
}


def from_fault(fault: Fault, errors: str) -> Finding:
    """`errors` is what the call wrote to standard error, which ends with the traceback."""
    if fault.kind != "exception":
        return Finding("time-out" if fault.kind == "time-out" else "stopped", {}, fault.line)
    error = f"{fault.exception}: {fault.message}".removesuffix(": ")
    # Only the traceback has Python's "Did you mean".
    last_line = errors.rstrip().rpartition("\n")[2]
    words = last_line if last_line.startswith(error) else error
    code, facts = _recognise(words[:300])
    marked = _from_the_caret(errors)
    if code == "no colon" and marked.startswith("if "):
        code = "else if"
    elif code == "syntax" and re.match(r"=[^=<>]", marked):
        code = "one equals"
    facts |= {
        "exception": fault.exception,
        "message": printable(fault.message, 200),
        "error": printable(error, 200),
    }
    return Finding(code, facts, fault.line, errors.replace("\0", "␀") or facts["error"])


def say(finding: Finding, own: Mapping[str, str] = {}) -> str:
    """`own` has an exercise's sentences, by code."""
    sentence = (own.get(finding.code) or SENTENCES[finding.code]).format_map(finding.facts)
    return f"Line {finding.line}: {sentence}" if finding.line else sentence


def _recognise(words: str) -> tuple[str, dict[str, str]]:
    for code, pattern in _PATTERNS.items():
        if found := re.match(pattern, words):
            return code, found.groupdict()
    return "syntax" if words.startswith(("SyntaxError", "IndentationError")) else "exception", {}


def _from_the_caret(errors: str) -> str:
    """The rest of the line, from where Python's report of a syntax error points."""
    line, carets, _ = ["", "", "", *errors.splitlines()][-3:]
    return line[carets.index("^") :] if "^" in carets else ""
