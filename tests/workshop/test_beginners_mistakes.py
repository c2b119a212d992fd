"""One misbehaving program for each mistake: it is recognised, worded, and marked at its line."""

import pytest

from games.sandbox import Source
from games.workshop import mistakes
from games.workshop.functions import Function, in_child

DEF = "def move(board, mark):\n"
# The code, the program, the line, and a part of the sentence.
MISTAKES = [
    ("no function", "x = 1", 0, "`def move(board, mark):`"),
    ("misnamed function", "\ndef Move(board, mark): pass", 2, "`Move`"),
    ("wrong signature", "\n\ndef move(board):\n  return 1", 3, "`def move(board, mark):`"),
    ("no return", f"\n{DEF}  if not board:\n    return 1", 2, "`return`"),
    ("printed, not returned", f"{DEF}  print(4)", 1, "`print`"),
    ("time-out", f"{DEF}  x = 0\n  while True: x = 1", 3, "loop"),
    ("stopped", f"{DEF}  import os; os.abort()", 2, "stopped"),
    ("no colon", f"{DEF}  if board\n    return 1", 2, "colon"),
    ("else if", f"{DEF}  if board: pass\n  else if mark: pass", 3, "`elif`"),
    ("needs indent", f"{DEF}return 1", 2, "indented"),
    ("extra indent", f"{DEF}  x = 1\n    return x", 3, "too far"),
    ("uneven indent", f"{DEF}    x = 1\n  return x", 3, "line up"),
    ("tabs", f"{DEF}        x = 1\n\treturn x", 3, "tabs"),
    ("one equals", f"{DEF}  if mark = 'X':\n    return 1", 2, "`==`"),
    ("one equals", f"{DEF}  if board[0] = '':\n    return 1", 2, "`==`"),
    ("one equals", f"{DEF}  assert len(board) = 2", 2, "`==`"),
    ("smart quote", f"{DEF}  return “X”", 2, "`“`"),
    ("odd space", f"{DEF}  return\xa01", 2, "space"),
    ("odd character", f"{DEF}  return 2 – 1", 2, "U+2013"),
    ("open text", f"{DEF}  return 'X", 2, "quote"),
    ("open bracket", f"{DEF}  x = len(board\n", 2, "`(`"),
    ("extra bracket", f"{DEF}  return board[0]]", 2, "`]`"),
    ("leading zero", f"{DEF}  return 0123", 2, "text"),
    ("print brackets", f"{DEF}  print mark", 2, "brackets"),
    ("return outside", f"{DEF}  pass\nreturn 1", 3, "outside"),
    ("misspelt name", f"{DEF}  return bord[0]", 2, "Did you mean `board`?"),
    ("not imported", f"{DEF}  return random.choice(board)", 2, "`import random`"),
    ("unknown name", f"{DEF}  return X", 2, "`X`"),
    ("no value yet", f"{DEF}  total += 1", 2, "`total = 0`"),
    ("misspelt attribute", f"{DEF}  board.apend(1)", 2, "`.append`"),
    ("length", f"{DEF}  return board.length", 2, "`len(…)`"),
    ("no attribute", f"{DEF}  mark.append(1)", 2, "`str` has no `.append`"),
    ("not a function", f"{DEF}  return board(1)", 2, "`list`"),
    ("no items", f"{DEF}  return len(len(board))", 2, "`int`"),
    ("no items", f"{DEF}  return len(board)[0]", 2, "`int`"),
    ("key", f"{DEF}  return {{}}['{{a}}']", 2, "`'{a}'`"),
    ("not found", f"{DEF}  return board.index('O')", 2, "`in`"),
    ("not a number", f"{DEF}  return int(mark)", 2, "`'O'`"),
    ("unpacking", f"{DEF}  a, b, c = board", 2, "number of names"),
    ("nothing to choose", f"import random\n{DEF}  return random.choice([])", 3, "empty"),
    ("nothing to choose", f"{DEF}  return max([])", 2, "empty"),
    ("index", f"{DEF}  return board[9]", 2, "past the end"),
    ("index type", f"{DEF}  return board[mark]", 2, "`str`"),
    ("text and number", f"{DEF}  return mark + 1", 2, "do not mix"),
    ("text and number", f"{DEF}  return 1 + mark", 2, "do not mix"),
    ("change text", f"{DEF}  mark[0] = 'O'", 2, "in place"),
    ("loop over number", f"{DEF}  for cell in 9: pass", 2, "`range"),
    ("none", f"{DEF}  return board.sort()[0]", 2, "`None`"),
    ("arguments", f"{DEF}  return move()", 2, "`move`"),
    ("zero", f"{DEF}  return 1 / 0", 2, "zero"),
    ("input", f"{DEF}  return input('Cell?')", 2, "`input()`"),
    ("no module", "import numpy", 1, "`numpy`"),
    ("recursion", f"{DEF}  return move(board, mark)", 2, "calls itself"),
    ("memory", f"{DEF}  return [0] * 10**8", 2, "memory"),
    ("exit", f"{DEF}  exit()", 2, "`return`"),
    ("syntax", f"{DEF}  return 1 +* 2", 2, "invalid syntax"),
    ("exception", f"{DEF}  raise ValueError('{{a}}')", 2, "`ValueError: {a}`"),
]


def ask(text):
    with Function(Source("bot.py", text.encode()), "move", ("board", "mark")) as move:
        return move.problem, None if move.problem else move.call(["", "X"], "O", seconds=0.1)


def problem_of(text):
    problem, reply = ask(text)
    return problem or reply.problem


@pytest.mark.parametrize(("code", "text", "line", "words"), MISTAKES, ids=[m[0] for m in MISTAKES])
def test_a_mistake_is_explained_at_its_line(code, text, line, words):
    problem = problem_of(text)
    assert (problem.code, problem.line) == (code, line), problem
    assert words in mistakes.say(problem)
    assert mistakes.say(problem).startswith(f"Line {line}: ") == bool(line)


def test_each_sentence_has_a_program():
    assert {code for code, *_ in MISTAKES} == set(mistakes.SENTENCES)


def test_pythons_own_words_are_kept_without_ours():
    traceback = problem_of(f"{DEF}  return board[9]").traceback
    assert traceback.endswith("IndexError: list index out of range\n")
    assert "inside" not in traceback


@pytest.mark.parametrize(
    ("answer", "value", "shown"),
    [("4", 4, "4"), ("'4'", "4", "'4'"), ("1, 2", [1, 2], "(1, 2)"), ("{4}", None, "{4}")],
)
def test_an_answer_comes_with_the_line_that_returned_it(answer, value, shown):
    _, reply = in_child(ask, f"{DEF}  print(mark)\n  if board:\n    return {answer}\n  return 0")
    assert reply[:5] == (value, shown, 4, None, "O\n")


@pytest.mark.parametrize(
    "module", ["tic_tac_toe.analysis", "bulls_and_cows.smart_guy", "trains.strategies.surveyor"]
)
def test_a_file_cannot_import_our_players(module):
    assert problem_of(f"import games.{module}").code == "no module"
