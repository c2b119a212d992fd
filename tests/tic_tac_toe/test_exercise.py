import pytest

from games.tic_tac_toe.exercise.bot import ask_move
from games.tic_tac_toe.exercise.definition import TicTacToe
from games.tic_tac_toe.rules import Board
from tests.workshop.judging import code_in_hints, evidence, examples, judge, source, tried

EXERCISE = TicTacToe()
NAMES = [goal.name for goal in EXERCISE.goals]
ANSWERS = {goal.name: EXERCISE.model_answer(goal) for goal in EXERCISE.goals}
TEXTBOOK = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def minimax(board, mark):
    other = "O" if mark == "X" else "X"
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] == other:
            return -1, None
    free = [cell for cell in range(9) if not board[cell]]
    if not free:
        return 0, None
    return max((-minimax(board[:c] + [mark] + board[c + 1 :], other)[0], c) for c in free)

def move(board, mark):
    return minimax(board, mark)[1]
"""


@pytest.mark.parametrize("count", [1, 2, 3, pytest.param(4, marks=pytest.mark.slow)])
def test_a_model_answer_reaches_its_goal_and_misses_the_next(count):
    verdict = judge(EXERCISE, ANSWERS[NAMES[count - 1]])
    assert (verdict.reached, set(verdict.missed)) == (NAMES[:count], set(NAMES[count:]))


def test_the_starter_and_the_examples_are_legal_and_leave_work():
    for text in (EXERCISE.starter, *examples(EXERCISE)):
        assert judge(EXERCISE, text).reached == ["legal"]


@pytest.mark.slow
def test_the_code_in_the_hints_leads_to_every_goal():
    _, [wins], [blocks], [score, choosing] = map(code_in_hints, EXERCISE.goals)
    loop = """
    for cell in range(9):
        if board[cell] == "" and has_won(after(board, cell, mark), mark):
            return cell
"""
    move = f"def move(board, mark):{loop}{loop.replace('mark', 'other(mark)')}{choosing}"
    assert judge(EXERCISE, EXERCISE.starter + wins + blocks + score + move).reached == NAMES


@pytest.mark.slow
def test_textbook_minimax_is_unbeatable_and_learns_why_it_misses_wins():
    verdict = judge(EXERCISE, TEXTBOOK)
    assert verdict.reached == ["legal", "blocks", "unbeatable"]
    assert "to minimax the two look the same" in EXERCISE.say(verdict.missed["wins"])


def test_evidence_is_the_shortest_lost_game_with_the_move_that_lost_it_and_its_prints():
    finding = judge(EXERCISE, examples(EXERCISE)[1]).missed["unbeatable"]
    assert finding.facts["game"] == [1, 2, 4, 3, 7]
    assert EXERCISE.say(finding) == (
        "Line 3: Your bot lost this game as O. Move 2 lost it: your bot took cell 1, "
        "and cell 4 was safe."
    )
    page = evidence(EXERCISE, finding)
    assert len(page.select(".bot-game .board")) == 5
    assert [page.select_one(f".cell.{name}").text for name in ("wrong", "better")] == ["1", "4"]
    assert page.select_one(".output").text.startswith("I am O and I see ['X', '',")


def test_a_missed_win_or_block_names_a_cell_that_would_do():
    missed = judge(EXERCISE, EXERCISE.starter).missed
    win, block = missed["wins"].facts, missed["blocks"].facts
    assert missed["wins"].code == "missed a win"
    assert Board((*win["moves"], win["better"] + 1)).outcome.winner
    assert Board((*block["moves"], block["cell"] + 1, block["better"] + 1)).outcome.winner


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("4", "Line 2: `move` returned 4, but that cell is taken: it holds an X."),
        ("None", "Line 1: `move` ended without returning"),
        ('"4"', "Line 2: `move` returned the text `'4'`"),
        ("9", "returned 9, but the cells are numbered from 0 to 8"),
        ("-1", "returned -1, but the cells are numbered from 0 to 8"),
        ("True", "`True`, which answers a question"),
        ("4.0", "`4.0`, which has a decimal point"),
        ("1, 1", "two things, `(1, 1)`"),
        ("board", "Return just one number"),
        ("mark", "`'O'`. Return the number of a free cell"),
    ],
)
def test_an_answer_against_the_rules_reaches_nothing(answer, words):
    verdict = judge(EXERCISE, f"def move(board, mark):\n    return {answer}\n")
    assert (verdict.problem, verdict.reached) == (None, [])
    assert words in EXERCISE.say(verdict.missed["legal"])
    assert evidence(EXERCISE, verdict.missed["legal"]).select(".board")


def test_a_crash_in_one_position_is_found_and_shown():
    text = 'def move(board, mark):\n    1 / (board.count("") - 1)\n    return board.index("")\n'
    problem = judge(EXERCISE, text).problem
    assert (problem.line, len(problem.facts["moves"])) == (2, 8)


def test_a_file_that_does_not_load_has_no_board():
    problem = judge(EXERCISE, "def move(board, mark)\n").problem
    assert problem.code == "no colon"
    assert not evidence(EXERCISE, problem).select(".board")


def test_a_bot_cannot_free_a_cell_by_changing_its_board():
    text = 'def move(board, mark):\n    board[0] = ""\n    return 0\n'
    assert judge(EXERCISE, text).missed["legal"].code == "taken cell"


def test_a_game_gets_the_move_that_was_judged_even_from_a_random_bot():
    text = """
import random
random.seed()
def move(board, mark):
    print(random.random())
    return random.choice([cell for cell in range(9) if not board[cell]])
"""
    verdict = judge(EXERCISE, text)
    assert judge(EXERCISE, text) == verdict
    lost = verdict.missed["unbeatable"].facts
    for count in range(lost["mark"] == "O", len(lost["game"]), 2):
        board = Board(tuple(lost["game"][:count]))
        assert ask_move(source(text), board, lambda: None) == lost["game"][count]


def test_try_shows_each_move_with_its_prints_and_time():
    options = {"mark": "O", "level": "perfect", "seed": 1}
    outcome, page = tried(EXERCISE, examples(EXERCISE)[1], options)
    moves = outcome.facts["moves"]
    assert page.h3.text == "Your bot lost"
    assert len(page.select(".bot-steps .board")) == len(moves)
    assert len(page.select(".bot-steps .output")) == len(moves) // 2
    assert all(0 < call["seconds"] < 0.01 for call in outcome.facts["calls"])


@pytest.mark.parametrize(
    ("own", "rival", "heading", "problem"),
    [
        ('board.index("")', 'board.index("")', "Your bot won!", None),
        ('board.index("")', "0", "Version 3 could not move", None),
        ("0", 'board.index("")', "Your bot could not move", "taken cell"),
    ],
)
def test_try_against_an_earlier_version_blames_the_one_that_fails(own, rival, heading, problem):
    own, rival = (f"def move(board, mark):\n    return {each}\n" for each in (own, rival))
    options = {"mark": "X", "version": 3, "rival": rival.encode(), "seed": 1}
    outcome, page = tried(EXERCISE, own, options)
    assert (page.h3.text, outcome.problem and outcome.problem.code) == (heading, problem)
