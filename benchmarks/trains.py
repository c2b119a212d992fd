"""What a person's move in Trains costs, with three bots' replies, against one in Tic-Tac-Toe."""

import html
import json
import re
import time
from statistics import median

from benchmarks.report import figure
from benchmarks.servers import new_site
from benchmarks.visitor import Visitor

GAMES = 12
OPPONENTS = ["Buy-Now", "Hold-10", "Planner"]


def main() -> None:
    with new_site() as site:
        site.serve("--no-worker")
        visitor = site.visitor()
        games = [(trains(visitor), tic_tac_toe(visitor)) for _ in range(GAMES + 1)][1:]
    move = median(seconds for turns, _ in games for seconds in turns)
    small_move = median(seconds for _, turns in games for seconds in turns)
    what = f"A move, {1000 * move:.1f} ms against Tic-Tac-Toe's {1000 * small_move:.1f} ms"
    figure(what, move / small_move, "×", at_most=3)
    first, last = (median(turns[index] for turns, _ in games) for index in (0, -1))
    figure("The last turn against the first", last / first, "×", at_most=2)


def trains(visitor: Visitor) -> list[float]:
    """The time of each turn of a game in which we take the first connection on offer."""
    game = visitor.post("/trains/", name="Ann", opponent=OPPONENTS).path
    page, turns = visitor.post(f"{game}move/", keep=[0, 1]).text, []
    while offers := re.findall(r'name="answer" value="(.*?)"|id="draw"', page):
        answer = html.unescape(next(filter(None, offers), "")) or json.dumps("more cards")
        page, seconds = timed(visitor, f"{game}move/", answer=answer)
        turns.append(seconds)
    return turns


def tic_tac_toe(visitor: Visitor) -> list[float]:
    game = visitor.post(
        "/tic-tac-toe/", opponent="computer", level="medium", name="Ann", mark="X"
    ).path
    turns = []
    while not (record := visitor.get(f"{game}record.json").json())["outcome"]:
        cell = min(set(range(1, 10)) - set(record["moves"]))
        turns.append(timed(visitor, f"{game}move/", cell=cell)[1])
    return turns


def timed(visitor: Visitor, path: str, **fields: object) -> tuple[str, float]:
    start = time.perf_counter()
    page = visitor.post(path, {"HX-Request": "true"}, **fields)
    return page.text, time.perf_counter() - start
