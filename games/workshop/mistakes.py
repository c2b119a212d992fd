"""The mistakes that beginners make in any exercise: how each is recognised, and what we say."""

import re
from collections.abc import Mapping

from games.common.phrases import Phrase, phrase
from games.common.text import printable
from games.sandbox import Fault
from games.workshop.exercise import Finding

SENTENCES = {
    "no function": phrase(
        "Your file needs a function that starts `def %(name)s(%(parameters)s):`."
    ),
    "misnamed function": phrase("This function is called `%(found)s`, and we look for `%(name)s`."),
    "wrong signature": phrase("This line must be `def %(name)s(%(parameters)s):`."),
    "no return": phrase(
        "`%(name)s` ended without returning a value. Each way through it needs a `return`."
    ),
    "printed, not returned": phrase(
        "`%(name)s` printed something, but returned nothing. `print` only shows a value to you. "
        "Use `return` to give your answer."
    ),
    "time-out": phrase(
        "Your program was still running here when its time ran out. Does this loop end?"
    ),
    "stopped": phrase("Your program stopped Python itself."),
    "no colon": phrase("A colon (`:`) is missing at the end of this line."),
    "else if": phrase("Python spells “else if” as `elif`."),
    "needs indent": phrase(
        "The line after a colon must be indented: start it with four more spaces."
    ),
    "extra indent": phrase("This line is indented too far. Line it up with the one before."),
    "uneven indent": phrase("This line does not line up with any line above it. Count its spaces."),
    "tabs": phrase(
        "This line’s indentation mixes tabs and spaces with the lines above. Use only spaces."
    ),
    "one equals": phrase("`=` gives a name a value. To compare two values, write `==`."),
    "smart quote": phrase('`%(character)s` is a word processor’s quote. Type a straight one: `"`.'),
    "odd space": phrase(
        "This line has a special space, as pasted text often does. Retype its spaces."
    ),
    "odd character": phrase(
        "Python cannot read the character %(character)s here. Delete it, and retype."
    ),
    "open text": phrase("Some text starts with a quote here, and has no quote to end it."),
    "open bracket": phrase("This `%(bracket)s` is never closed."),
    "extra bracket": phrase("This `%(bracket)s` does not match a bracket before it."),
    "leading zero": phrase('A number cannot start with 0. To keep the 0, make it text: `"0123"`.'),
    "print brackets": phrase("`print` needs brackets, as in `print(1)`."),
    "return outside": phrase(
        "This `return` is outside a function. Indent it, to put it under its `def`."
    ),
    "misspelt name": phrase("Python does not know `%(name)s`. Did you mean `%(meant)s`?"),
    "not imported": phrase("To use `%(name)s`, put `import %(name)s` at the top of your file."),
    "unknown name": phrase(
        "Python does not know `%(name)s`. Give it a value first, or put it in quotes if it is text."
    ),
    "no value yet": phrase(
        "`%(name)s` has no value yet. Give it one earlier in this function, as in `%(name)s = 0`."
    ),
    "misspelt attribute": phrase("There is no `.%(name)s` here. Did you mean `.%(meant)s`?"),
    "no attribute": phrase("A value of the type `%(kind)s` has no `.%(name)s`."),
    "length": phrase("There is no `.%(name)s` here. To count items, use `len(…)`."),
    "not a function": phrase(
        "A value of the type `%(kind)s` cannot be called with `(…)`. To get an item, use `[…]`."
    ),
    "no items": phrase("A value of the type `%(kind)s` has no items to count or to pick from."),
    "key": phrase("This dictionary or set has no key `%(message)s`. Check first, with `in`."),
    "not found": phrase("What you look for is not there. Check first, with `in`."),
    "not a number": phrase("The text `%(text)s` is not a whole number, so `int` cannot read it."),
    "unpacking": phrase("The number of names here differs from the number of values for them."),
    "nothing to choose": phrase("This list is empty, so there is nothing to choose from."),
    "index": phrase(
        "This index is past the end. Counting starts at 0, so the last of 4 items has the index 3."
    ),
    "index type": phrase("An index must be a whole number, and this one is a `%(kind)s`."),
    "text and number": phrase(
        'Text and a number do not mix: `"1"` is text, and `1` is a number. Convert one with '
        "`int(…)` or `str(…)`."
    ),
    "change text": phrase("Text cannot be changed in place. Make new text, or use a list."),
    "loop over number": phrase("A number has no items. To count up to it, use `range(…)`."),
    "none": phrase("A value here is `None`. Did a function that you call end without `return`?"),
    "arguments": phrase(
        "`%(name)s` is called with a different number of values than its `def` lists."
    ),
    "zero": phrase("This divides by zero."),
    "input": phrase(
        "`input()` cannot be used, since nobody is typing. Use your function’s parameters."
    ),
    "no module": phrase(
        "There is no module `%(name)s` here. Only Python’s standard modules can be used."
    ),
    "recursion": phrase(
        "A function calls itself without end. It needs a case in which it just returns."
    ),
    "memory": phrase("Your program ran out of memory. Does a list grow without end?"),
    "exit": phrase("This ends the whole program. Use `return` to leave a function."),
    "syntax": phrase("Python cannot read this line: %(message)s."),
    "exception": phrase("Python stopped with `%(error)s`."),
}
# Python speaks only English, so the messages that a beginner meets most are ours to translate.
_SYNTAX_MESSAGES = {
    message: message
    for message in (
        phrase("invalid syntax"),
        phrase("invalid syntax. Perhaps you forgot a comma?"),
        phrase("invalid decimal literal"),
    )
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
    "length": r"AttributeError: '(list|str|tuple)' .* attribute '(?P<name>len|length|size)'",
    "no attribute": r"AttributeError: '(?P<kind>\w+)' object has no attribute '(?P<name>\w+)'",
    "not a function": r"TypeError: '(?P<kind>\w+)' object is not callable",
    "no items": (
        r"TypeError: (object of type )?'(?P<kind>int|float|bool)' "
        r"(has no len|object is not subscriptable)"
    ),
    "key": r"KeyError: ",
    "not found": r"ValueError: (.* not in list|substring not found)",
    "not a number": r"ValueError: invalid literal for int\(\) with base 10: (?P<text>.+)",
    "unpacking": r"ValueError: (too many|not enough) values to unpack",
    "nothing to choose": r"IndexError: Cannot choose from an empty|ValueError: m(in|ax)\(.* empty",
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


def say(finding: Finding, own: Mapping[str, Phrase] = {}) -> str:
    """`own` has an exercise's sentences, by code."""
    sentence = (own.get(finding.code) or SENTENCES[finding.code]).fill(**finding.facts)
    if finding.code == "syntax" and (message := _SYNTAX_MESSAGES.get(finding.facts["message"])):
        sentence = sentence.fill(message=message)
    if not finding.line:
        return sentence
    return phrase("Line %(line)s: %(mistake)s", line=str(finding.line), mistake=sentence)


def _recognise(words: str) -> tuple[str, dict[str, str]]:
    for code, pattern in _PATTERNS.items():
        if found := re.match(pattern, words):
            return code, found.groupdict()
    return "syntax" if words.startswith(("SyntaxError", "IndentationError")) else "exception", {}


def _from_the_caret(errors: str) -> str:
    """The rest of the line, from where Python's report of a syntax error points."""
    line, carets, _ = ["", "", "", *errors.splitlines()][-3:]
    return line[carets.index("^") :] if "^" in carets else ""
