"""How long a student waits for a verdict: alone, and with a whole class."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from statistics import median

from benchmarks import measure
from benchmarks.editor import Editor
from benchmarks.report import figure
from benchmarks.servers import Site, new_site
from games.sandbox import building
from games.workshop.exercises import offered

STUDENTS = 30
RUNS = 9
# As a textbook has it: the whole tree for each move, with no cache and no pruning.
MINIMAX = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def winner(board):
    for a, b, c in LINES:
        if board[a] and board[a] == board[b] == board[c]:
            return board[a]

def minimax(board, turn, me):
    won = winner(board)
    if won:
        return (1 if won == me else -1), None
    results = []
    for cell in range(9):
        if board[cell] == "":
            board[cell] = turn
            results.append((minimax(board, "O" if turn == "X" else "X", me)[0], cell))
            board[cell] = ""
    if not results:
        return 0, None
    return max(results) if turn == me else min(results)

def move(board, mark):
    return minimax(board, mark, mark)[1]
"""

_numbers = count()


def main() -> None:
    for exercise in offered().values():
        building.component(exercise.image)
    with new_site() as site, ExitStack() as opened:
        site.serve()
        starters(site, opened)
        a_class(site, opened)
    measure.main()


def starters(site: Site, opened: ExitStack) -> None:
    editors = {slug: open_editor(site, slug, opened) for slug in offered()}
    times: dict[str, list[float]] = {slug: [] for slug in editors}
    for _ in range(1 + RUNS):  # The first starts the sandbox's processes.
        for slug, editor in editors.items():
            source = unseen(offered()[slug].starter)
            times[slug].append(editor.run(source, "try/" if slug == "trains" else ""))
    a_try = median(times.pop("trains")[1:])
    for slug, seconds in times.items():
        reached(editors[slug])
        what = f"Run to verdict for the starter of {slug}, against {a_try:.2f} s for a Trains Try"
        figure(what, median(seconds[1:]) / a_try, "×", at_most=3)


def a_class(site: Site, opened: ExitStack) -> None:
    editors = [open_editor(site, "tic-tac-toe", opened) for _ in range(STUDENTS)]

    def judge(editor: Editor) -> float:
        return editor.run(unseen(MINIMAX))

    with ThreadPoolExecutor(STUDENTS) as threads:
        before = judge(editors[0])
        last = max(threads.map(judge, editors))
        alone = median([before, judge(editors[0]), judge(editors[0])])
    assert all("unbeatable" in reached(editor) for editor in editors)
    what = f"The last of {STUDENTS} verdicts on a minimax, against {alone:.1f} s alone"
    figure(what, last / alone, "×", at_most=18)


def open_editor(site: Site, slug: str, opened: ExitStack) -> Editor:
    url, student = f"/workshop/{slug}/", site.visitor()
    student.post(f"{url}draft/", source="")  # Typing stores the bot, which the socket then watches.
    return Editor(student, url, url, opened)


def unseen(source: str) -> str:
    """So that nothing that was kept from another run can help."""
    return f"{source}\n# {next(_numbers)}\n"


def reached(editor: Editor) -> list[str]:
    """A time counts only if it led to a verdict."""
    verdict = editor.student.get(f"{editor.url}result.json").json()
    assert verdict["problem"] is None, verdict
    return [goal["name"] for goal in verdict["goals"] if goal["reached"]]
