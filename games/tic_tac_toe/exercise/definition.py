from pathlib import Path

from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.tic_tac_toe.exercise.goals import GOALS
from games.tic_tac_toe.exercise.judge import judge
from games.tic_tac_toe.exercise.trial import Try
from games.workshop import functions, mistakes
from games.workshop.exercise import Exercise, Finding, Verdict

_SENTENCES = {
    "taken cell": phrase(
        "`move` returned %(cell)s, but that cell is taken: it holds an %(holder)s. Check that "
        '`board[cell] == ""` before you return a cell.'
    ),
    "index": phrase(
        "This index is past the end. Counting starts at 0, so the last cell is `board[8]`."
    ),
    "no such cell": phrase("`move` returned %(answer)s, but the cells are numbered from 0 to 8."),
    "text for a cell": phrase(
        "`move` returned the text `%(answer)s`. Return a number, with no quotes, such as `4`."
    ),
    "truth for a cell": phrase(
        "`move` returned `%(answer)s`, which answers a question. Return the cell’s number, from 0 "
        "to 8."
    ),
    "float for a cell": phrase(
        "`move` returned `%(answer)s`, which has a decimal point. Return a whole number. Dividing "
        "with `//` gives one, and with `/` does not."
    ),
    "pair for a cell": phrase(
        "`move` returned two things, `%(answer)s`. Return only the cell’s number. For a row and a "
        "column, that is `3 * row + column`."
    ),
    "list for a cell": phrase(
        "`move` returned `%(answer)s`. Return just one number, from 0 to 8: we put your mark there."
    ),
    "not a cell": phrase(
        "`move` returned `%(answer)s`. Return the number of a free cell, from 0 to 8."
    ),
    "missed a win": phrase(
        "Your bot took cell %(cell)s, but cell %(better)s would have won the game."
    ),
    "put off a win": phrase(
        "Your bot took cell %(cell)s, but cell %(better)s would have won at once. It still wins "
        "later, and to minimax the two look the same. Look for a win in one move first, or give a "
        "quicker win a higher score."
    ),
    "missed a block": phrase(
        "Your bot took cell %(cell)s, and left its opponent to win in cell %(better)s."
    ),
    "lost": phrase(
        "Your bot lost this game as %(mark)s. Move %(number)s lost it: your bot took cell "
        "%(cell)s, and cell %(better)s was safe."
    ),
    "too slow in all": phrase(
        "Your bot needs more than %(seconds)s seconds for all the positions that it can meet. Let "
        "a search stop as soon as it has found a win, and start none outside `move`."
    ),
}


class TicTacToe(Exercise):
    slug = "tic-tac-toe"
    title = phrase("Tic-Tac-Toe")
    summary = phrase(
        "Write one function that picks a cell. We play every possible game against it."
    )
    goals = GOALS
    defines = r"^def move\b"
    completions = {
        "move": phrase("move(board, mark): returns a free cell, 0 to 8"),
        "board": phrase('a list of nine cells: "X", "O" or ""'),
        "mark": phrase('your mark: "X" or "O"'),
        "LINES": phrase("the starter’s eight lines of three cells"),
        "board.count": phrase('board.count(""): how many cells are free'),
        "random.choice": phrase("random.choice(cells): one of them, by chance"),
    }
    folder = Path(__file__).parent
    template = "tic_tac_toe/exercise.html"
    trials = {"try": Try()}

    def judge(self, source: Source, so_far: Verdict | None, heartbeat: Heartbeat) -> Verdict:
        return functions.in_child(judge, source, so_far, heartbeat=heartbeat)

    def say(self, finding: Finding) -> str:
        return mistakes.say(finding, _SENTENCES)
