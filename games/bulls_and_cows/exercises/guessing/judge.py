"""Plays a bot against fixed secrets.

Evidence shows only secrets of the first hundred, and the last goal counts only the others. So it
does not help there to learn the secrets that are shown.
"""

import hashlib
import string
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from games.bulls_and_cows.exercises.guessing.bot import MAX_GUESSES, Bot, describe
from games.bulls_and_cows.exercises.guessing.goals import GOALS
from games.bulls_and_cows.rules import CODE_LENGTH
from games.sandbox import Source
from games.workshop.exercise import Finding, Verdict
from games.workshop.players import SLICE_SECONDS, failed

FIRST_SECRETS = 100
# On all 5,040 secrets, the first code that fits takes 5.56 guesses, a random one 5.48, and one that
# splits the rest well 5.32 to 5.36. It takes this many to tell them apart: luck is then ±0.025.
OTHER_SECRETS = 1000
AVERAGE = 6
BEST_AVERAGE = 5.4
MAX_SECONDS = 120  # for all the games

*_FIRST_GOALS, _LAST_GOAL = (goal.name for goal in GOALS)
_UNCRACKED = MAX_GUESSES + 1  # as a game's count of guesses
_MAX_UNCRACKED = 3  # Then the verdict is known, and a beginner should not wait for the rest.
# Guesses over the best average, in all. A bot that averages 5.35 gets there once in 140 times.
_MAX_BEHIND = 40
_START: Mapping[str, Any] = {"counts": [], "openings": {}, "seconds": 0}


@cache
def secrets() -> list[str]:
    """Shuffled by a hash, since `random` may change between versions of Python."""
    codes = map("".join, permutations(string.digits, CODE_LENGTH))
    shuffled = sorted(codes, key=lambda code: hashlib.sha256(f"bulls {code}".encode()).digest())
    return shuffled[: FIRST_SECRETS + OTHER_SECRETS]


def judge(source: Source, so_far: Verdict | None) -> Verdict:
    """One slice, in a child process."""
    facts = so_far.facts if so_far else _START
    counts, openings = list(facts["counts"]), dict(facts["openings"])
    with Bot(source) as bot:
        if bot.problem:
            return Verdict(bot.problem, starts=False)
        pause_at = bot.seconds_used + SLICE_SECONDS
        while not _is_decided(counts):
            seconds = facts["seconds"] + bot.seconds_used
            if seconds > MAX_SECONDS:
                break
            if bot.seconds_used > pause_at:
                facts = {"counts": counts, "openings": openings, "seconds": seconds}
                # Only a bot that has reached them goes on to the other secrets.
                reached = _FIRST_GOALS if len(counts) >= FIRST_SECRETS else ()
                return Verdict(reached=reached, facts=facts, is_final=False)
            secret = secrets()[len(counts)]
            replies = bot.play(secret, openings)
            if problem := replies[-1].problem:
                shown = {**problem.facts, "calls": describe(secret, replies)}
                problem = replace(problem, facts=shown)
                if len(counts) >= FIRST_SECRETS:
                    return Verdict(reached=_FIRST_GOALS, missed={_LAST_GOAL: problem})
                return failed(problem, is_illegal=bool(replies[-1].shown))
            counts.append(len(replies) if replies[-1].value == secret else _UNCRACKED)
        return _verdict(bot, counts)


def _is_decided(counts: Sequence[int]) -> bool:
    first, others = counts[:FIRST_SECRETS], counts[FIRST_SECRETS:]
    if len(first) < FIRST_SECRETS:
        return first.count(_UNCRACKED) >= _MAX_UNCRACKED
    if _UNCRACKED in first or fmean(first) > AVERAGE:
        return True
    return len(others) == OTHER_SECRETS or sum(others) - BEST_AVERAGE * len(others) > _MAX_BEHIND


def _verdict(bot: Bot, counts: Sequence[int]) -> Verdict:
    first, others = counts[:FIRST_SECRETS], counts[FIRST_SECRETS:]
    too_slow = Finding("too slow in all", {"seconds": MAX_SECONDS, "games": len(counts)})
    names = [goal.name for goal in GOALS]
    if _UNCRACKED in first:
        finding = _with_longest_game(bot, first, "not cracked", {})
        return Verdict(reached=names[:1], missed=dict.fromkeys(names[1:], finding))
    if len(first) < FIRST_SECRETS:
        return Verdict(too_slow)
    scored = others or first
    score = {"average": round(fmean(scored), 3), "games": len(scored)}
    if fmean(first) > AVERAGE:
        finding = _with_longest_game(bot, first, "too many guesses", score)
        return Verdict(reached=names[:2], missed=dict.fromkeys(names[2:], finding), facts=score)
    if not _is_decided(counts):
        finding = too_slow
    elif fmean(others) > BEST_AVERAGE:
        finding = _with_longest_game(bot, first, "not planning ahead", score)
    else:
        return Verdict(reached=names, facts=score)
    return Verdict(reached=_FIRST_GOALS, missed={_LAST_GOAL: finding}, facts=score)


def _with_longest_game(
    bot: Bot, counts: Sequence[int], code: str, facts: dict[str, float]
) -> Finding:
    """Plays it again, which costs less than to store the prints of every game."""
    secret = secrets()[counts.index(max(counts))]
    calls = describe(secret, bot.play(secret, {}))
    return Finding(code, {**facts, "secret": secret, "guesses": len(calls), "calls": calls})
