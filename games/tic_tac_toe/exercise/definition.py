from pathlib import Path

from games.common.processes import Heartbeat
from games.sandbox import Source
from games.tic_tac_toe.exercise.goals import GOALS
from games.tic_tac_toe.exercise.judge import judge
from games.tic_tac_toe.exercise.trial import Try
from games.workshop import functions, mistakes
from games.workshop.exercise import Exercise, Finding, Verdict

_SENTENCES = {
    "taken cell": (
        "`move` returned {cell}, but that cell is taken: it holds an {holder}. "
        'Check that `board[cell] == ""` before you return a cell.'
    ),
    "index": "This index is past the end. Counting starts at 0, so the last cell is `board[8]`.",
    "no such cell": "`move` returned {answer}, but the cells are numbered from 0 to 8.",
    "text for a cell": (
        "`move` returned the text `{answer}`. Return a number, with no quotes, such as `4`."
    ),
    "truth for a cell": (
        "`move` returned `{answer}`, which answers a question. Return the cell's number, "
        "from 0 to 8."
    ),
    "float for a cell": (
        "`move` returned `{answer}`, which has a decimal point. Return a whole number. "
        "Dividing with `//` gives one, and with `/` does not."
    ),
    "pair for a cell": (
        "`move` returned two things, `{answer}`. Return only the cell's number. "
        "For a row and a column, that is `3 * row + column`."
    ),
    "list for a cell": (
        "`move` returned `{answer}`. Return just one number, from 0 to 8: we put your mark there."
    ),
    "not a cell": "`move` returned `{answer}`. Return the number of a free cell, from 0 to 8.",
    "missed a win": "Your bot took cell {cell}, but cell {better} would have won the game.",
    "put off a win": (
        "Your bot took cell {cell}, but cell {better} would have won at once. It still wins "
        "later, and to minimax the two look the same. Look for a win in one move first, or give "
        "a quicker win a higher score."
    ),
    "missed a block": "Your bot took cell {cell}, and left its opponent to win in cell {better}.",
    "lost": (
        "Your bot lost this game as {mark}. Move {number} lost it: your bot took cell {cell}, "
        "and cell {better} was safe."
    ),
    "too slow in all": (
        "Your bot needs more than {seconds} seconds for all the positions that it can meet. "
        "Let a search stop as soon as it has found a win, and start none outside `move`."
    ),
}


class TicTacToe(Exercise):
    slug = "tic-tac-toe"
    title = "Tic-Tac-Toe"
    summary = "Write one function that picks a cell. We play every possible game against it."
    goals = GOALS
    defines = r"^def move\b"
    completions = {
        "move": "move(board, mark): returns a free cell, 0 to 8",
        "board": 'a list of nine cells: "X", "O" or ""',
        "mark": 'your mark: "X" or "O"',
        "LINES": "the starter's eight lines of three cells",
        "board.count": 'board.count(""): how many cells are free',
        "random.choice": "random.choice(cells): one of them, by chance",
    }
    folder = Path(__file__).parent
    template = "tic_tac_toe/exercise.html"
    image = functions.IMAGE
    trials = {"try": Try()}

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return functions.in_child(judge, source, so_far, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return mistakes.say(finding, _SENTENCES)
