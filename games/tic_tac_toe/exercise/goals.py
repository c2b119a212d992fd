"""The goals, with hints for someone who knows only `if`, `for` and lists."""

from games.common.phrases import phrase
from games.workshop.exercise import Goal, with_example

_FIRST_FREE = """\
    for cell in range(9):
        if board[cell] == "":
            return cell
"""

_WINS = """\
def has_won(board, mark):
    for a, b, c in LINES:
        if board[a] == mark and board[b] == mark and board[c] == mark:
            return True
    return False

def after(board, cell, mark):
    copy = list(board)
    copy[cell] = mark
    return copy
"""

_BLOCKS = """\
def other(mark):
    if mark == "X":
        return "O"
    return "X"
"""

_SCORE = """\
def score(board, mark):
    if has_won(board, mark):
        return 1
    if "" not in board:
        return 0
    worst = 1
    for cell in range(9):
        if board[cell] == "":
            reply = after(board, cell, other(mark))
            theirs = score(reply, other(mark))
            worst = min(worst, -theirs)
            if worst == -1:
                return -1
    return worst
"""

_CHOOSING = """\
    for wanted in [1, 0, -1]:
        for cell in range(9):
            if board[cell] == "":
                if score(after(board, cell, mark), mark) == wanted:
                    return cell
"""

GOALS = (
    Goal(
        "legal",
        phrase("Play by the rules"),
        phrase("Always return the number of a free cell, from 0 to 8."),
        (
            phrase(
                'A cell is free if it holds empty text. `board[4] == ""` asks that of the middle '
                "one."
            ),
            phrase(
                "`for cell in range(9):` goes through the cells 0 to 8. Return the first that is "
                "free."
            ),
            with_example(
                phrase(
                    "Every way through `move` must end at a `return`. If your own rules find no "
                    "cell, let it end with:"
                ),
                _FIRST_FREE,
            ),
        ),
    ),
    Goal(
        "wins",
        phrase("Take a win"),
        phrase("Whenever one move would give you three in a row, make it."),
        (
            phrase(
                "Before you settle for any free cell, ask of each: if my mark were here, would I "
                "have three in a row? Ask that first even if you use minimax, to which a win now "
                "and a win later look the same."
            ),
            phrase(
                "Write a function `has_won(board, mark)`. It goes through `LINES`, and returns "
                "`True` if all three cells of a line hold `mark`. To try a move, make a copy with "
                "`list(board)`, and put your mark in the copy."
            ),
            with_example(
                phrase("Put these two above `move`:"),
                _WINS,
                phrase(
                    "Then start `move` with a loop over the cells. If a cell is free and "
                    "`has_won(after(board, cell, mark), mark)`, return it. Keep the old loop below "
                    "it."
                ),
            ),
        ),
    ),
    Goal(
        "blocks",
        phrase("Block a win"),
        phrase(
            "If your opponent could win with their next move, take that cell, unless you can win."
        ),
        (
            phrase(
                "You can already find a cell that wins for you. The cell to block is one that "
                "would win for your opponent."
            ),
            phrase(
                'You play X in some games and O in others, so work out their mark: `"O"` if `mark` '
                'is `"X"`, and otherwise `"X"`. Look at all nine cells for your own win before you '
                "look for theirs."
            ),
            with_example(
                phrase("Put this above `move`:"),
                _BLOCKS,
                phrase(
                    "Then copy your loop that looks for a win, put the copy just below it, and in "
                    "the copy change each `mark` to `other(mark)`."
                ),
            ),
        ),
    ),
    Goal(
        "unbeatable",
        phrase("Never lose"),
        phrase("Win or tie every game that can be played against you, as X and as O."),
        (
            phrase(
                "Look at the game that you lost. A bot that blocks is beaten by a fork: one move "
                "that makes two threats. By then it is too late, so your bot must see it coming."
            ),
            phrase(
                "Give a board a score for the player who has just moved: 1 if they will win, 0 for "
                "a tie, -1 if they will lose. Three in a row is 1, and a full board is 0. For any "
                "other board, try every reply, and expect the one that is worst for you."
            ),
            with_example(
                phrase(
                    "A function may call itself. This one tries each reply, and asks itself how "
                    "good that is for the opponent. Their 1 is your -1. It uses `has_won`, `after` "
                    "and `other` from the earlier hints."
                ),
                _SCORE,
            ),
            with_example(
                phrase(
                    "In `move`, keep the loops that win and block. In place of the last loop, look "
                    "for a cell that scores 1, then for one that scores 0:"
                ),
                _CHOOSING,
                phrase("This way of playing is called minimax."),
            ),
        ),
    ),
)
