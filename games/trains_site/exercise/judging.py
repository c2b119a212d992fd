"""Judges a bot, goal by goal, in fixed deals. It goes in slices: the verdict keeps its place."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from games.common.phrases import phrase
from games.sandbox import Source
from games.trains.events import Scored
from games.trains_site.exercise import trials
from games.trains_site.exercise.evidence import evidence_from
from games.trains_site.exercise.trials import YOU, Game
from games.trains_site.maps.gallery import GALLERY
from games.workshop.exercise import Finding, Verdict

SLICE_SECONDS = 1.0  # It ends with the game in which this has passed.
MAX_WORK = 60  # seconds of the bot's own for a goal, counted as fuel
FIRST_SEED = 7_000_000_000  # Try takes none so large, so these deals cannot be looked at.

# A bot that is only as good as its rival seldom gets this far ahead, and a copy never does.
LEAD, DUEL_GAMES = 16, 80
JOINED, JOINING_GAMES = 16, 20


class Tally(Struct):
    """The games that have been played for one goal."""

    games: int = 0
    good: int = 0
    bad: int = 0  # A tie is neither.
    work: float = 0
    worst_margin: int = 0
    worst: dict[str, Any] | None = None  # an Evidence


class Test(ABC):
    """The games of one goal. Each deal is played from every seat."""

    map_key = "europe"
    opponents: trials.Opponents

    def play(self, source: Source, index: int) -> Game:
        deal, seat = divmod(index, len(self.opponents) + 1)
        game_map = GALLERY[self.map_key].map
        return trials.play(source, game_map, FIRST_SEED + deal, self.opponents, seat)

    @abstractmethod
    def margin(self, yours: Scored, best_rival: Scored) -> int:
        """Above 0 for a good game, and the lower the worse."""

    @abstractmethod
    def is_reached(self, tally: Tally) -> bool: ...

    @abstractmethod
    def miss(self, tally: Tally) -> Finding | None:
        """None while it is worth playing on."""


class Finishing(Test):
    map_key = "north-america"
    opponents = trials.USUAL_OPPONENTS

    def margin(self, yours: Scored, best_rival: Scored) -> int:
        return 1

    def is_reached(self, tally: Tally) -> bool:
        return tally.games > len(self.opponents)

    def miss(self, tally: Tally) -> Finding | None:
        return None  # Only an ejection does.


class Joining(Test):
    opponents = {"Buy-Now": None}

    def margin(self, yours: Scored, best_rival: Scored) -> int:
        return -sum(not each.made for each in yours.destinations) or 1

    def is_reached(self, tally: Tally) -> bool:
        return tally.good >= JOINED

    def miss(self, tally: Tally) -> Finding | None:
        if tally.bad <= JOINING_GAMES - JOINED:
            return None
        return Finding("not joined", {"bad": tally.bad, "games": tally.games})


class Duel(Test):
    def __init__(self, rival: str) -> None:
        self.rival, self.opponents = rival, {rival: None}

    def margin(self, yours: Scored, best_rival: Scored) -> int:
        return yours.total - best_rival.total

    def is_reached(self, tally: Tally) -> bool:
        return tally.good - tally.bad >= LEAD

    def miss(self, tally: Tally) -> Finding | None:
        lead = tally.good - tally.bad
        # It may start badly, but after half the games it must be ahead.
        has_hope = lead > (tally.games - DUEL_GAMES / 2) / 4
        if has_hope and lead + DUEL_GAMES - tally.games >= LEAD:
            return None
        return Finding("not ahead", {"rival": self.rival, "won": tally.good, "lost": tally.bad})


TESTS: Mapping[str, Test] = {
    "finishes": Finishing(),
    "beats-buy-now": Duel("Buy-Now"),
    "destinations": Joining(),
    "beats-planner": Duel("Planner"),
    "beats-surveyor": Duel("Surveyor"),
}
_SENTENCES = {
    "not joined": phrase(
        "Your bot left a destination unjoined in %(bad)s of %(games)s games, and may in only "
        "%(allowed)s of %(total)s."
    ),
    "not ahead": phrase(
        "Against %(rival)s, your bot won %(won)s and lost %(lost)s. "
        "It must get %(lead)s wins ahead."
    ),
    "too slow": phrase(
        "Your bot used up this goal’s %(seconds)s seconds in %(games)s games, which is too few to "
        "tell. Make it think less."
    ),
}
_RULES = {
    "allowed": JOINING_GAMES - JOINED,
    "total": JOINING_GAMES,
    "lead": LEAD,
    "seconds": MAX_WORK,
}


def judge(source: Source, so_far: Verdict | None) -> Verdict:
    """One slice, in this process. The first settles `finishes`, unless the bot is slow."""
    verdict = so_far or Verdict(is_final=False)
    due = time.monotonic() + SLICE_SECONDS
    while not verdict.is_final:
        before, verdict = verdict, _after_a_game(source, verdict)
        has_just_finished = verdict.reached and not before.reached
        if has_just_finished or time.monotonic() >= due:
            break
    return verdict


def say(finding: Finding) -> str | None:
    """None if the finding is an error in the bot."""
    sentence = _SENTENCES.get(finding.code)
    return sentence and sentence.fill(**_RULES, **finding.facts)


def _after_a_game(source: Source, verdict: Verdict) -> Verdict:
    goal, *later = (name for name in TESTS if name not in (*verdict.reached, *verdict.missed))
    test, tally = TESTS[goal], convert(verdict.facts.get("tally", {}), Tally)
    game = test.play(source, tally.games)
    if game.problem:
        crash = _shown(game.problem, evidence_from(game.table, test.map_key))
        missed, is_final = {**verdict.missed, goal: crash}, not (verdict.reached and later)
        turn = next(each.turn for each in game.table.ejections if each.player == YOU)
        starts = bool(verdict.reached or tally.games or turn)
        problem = verdict.problem or crash
        return Verdict(problem, verdict.reached, missed, is_final=is_final, starts=starts)
    _count(game, test, tally)
    settled = replace(verdict, facts={}, is_final=not later)
    if test.is_reached(tally):
        return replace(settled, reached=[*verdict.reached, goal])
    too_slow = Finding("too slow", {"games": tally.games}) if tally.work > MAX_WORK else None
    if miss := test.miss(tally) or too_slow:
        return replace(settled, missed={**verdict.missed, goal: _shown(miss, tally.worst)})
    return replace(verdict, facts={"tally": to_builtins(tally)})


def _count(game: Game, test: Test, tally: Tally) -> None:
    scores = {scored.player: scored for scored in game.table.scores}
    margin = test.margin(scores.pop(YOU), max(scores.values(), key=lambda each: each.total))
    if not tally.worst or margin < tally.worst_margin:
        tally.worst_margin, tally.worst = margin, evidence_from(game.table, test.map_key)
    tally.games += 1
    tally.good += margin > 0
    tally.bad += margin < 0
    tally.work += game.work


def _shown(finding: Finding, evidence: object) -> Finding:
    return replace(finding, facts={**finding.facts, "evidence": evidence})
