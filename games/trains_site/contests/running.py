"""The worker's side of a run. A job plays one slice of it, and the row keeps its place."""

import time
from typing import Any

from msgspec import convert, msgpack, to_builtins

from games.common.text import counted
from games.trains.map import Map
from games.trains.plugins.sandbox import Code
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.contests import measuring, trials
from games.trains_site.contests.models import SWITCHED_OFF, ContestsDisabled, Run, State, Version
from games.trains_site.tournaments.strategies import build_sandbox

SLICE_SECONDS = 1.0  # It ends with the game in which this has passed.


def run(key: str) -> None:
    Run.work_on(_run, key=key)


def _run(run: Run) -> None:
    if ContestsDisabled.objects.exists():
        run.fail(SWITCHED_OFF)
        return
    game_map = stored_inputs.map_from_bytes(run.map_data)
    build_sandbox(run, [Code.of(run.source)])
    if run.kind == Run.Kind.CHECK:
        _check(run, game_map)
    elif run.kind == Run.Kind.MEASURE:
        _measure(run, game_map)
    else:
        run.finish(**_fields(trials.play(run.source, game_map, run.seed, run.pulse())))


def _check(run: Run, game_map: Map) -> None:
    """Ends at the first game in which the bot fails."""
    due, total = time.monotonic() + SLICE_SECONDS, len(trials.CHECKED_SEEDS)
    for done, seed in enumerate(trials.CHECKED_SEEDS[run.done :], start=run.done + 1):
        game = trials.play(run.source, game_map, seed, run.pulse())
        if game.problem:
            run.finish(**_fields(game))
            return
        if done < total and time.monotonic() >= due:
            run.report(done=done, total=total, stage=f"Checked {done} of {total} games…")
            return
    run.finish()


def _measure(run: Run, game_map: Map) -> None:
    if not run.seconds:
        game = trials.play(run.source, game_map, run.seed, run.pulse())
        if game.problem:  # A bot that cannot play one game needs no league.
            run.finish(**_fields(game))
            return
        passed = Version.objects.filter(bot=run.bot_id, state=State.ACCEPTED)
        run.rival = passed.exclude(source=run.source).first()
    start = time.monotonic()
    earlier = {str(run.rival): run.rival.source} if run.rival else {}
    stored = msgpack.decode(run.unfinished_deal) if run.unfinished_deal else []
    measure, unfinished = measuring.Measuring(run.source, earlier, game_map, run.seed).play(
        convert(run.measured or [], measuring.Measure),
        [stored_table.from_bytes(game) for game in stored],
        min(SLICE_SECONDS, measuring.MAX_SECONDS - run.seconds),
        run.pulse(),
    )
    run.seconds += time.monotonic() - start
    if measuring.is_over(measure, run.seconds):
        run.finish(measured=to_builtins(measure), unfinished_deal=b"")
    else:
        run.report(
            rival=run.rival,
            seconds=run.seconds,
            measured=to_builtins(measure),
            unfinished_deal=msgpack.encode([stored_table.to_bytes(game) for game in unfinished]),
            done=measure.deals,
            total=measuring.DEALS,
            stage=f"Played {measure.deals} of {counted(measuring.DEALS, 'deal')}…",
        )


def _fields(game: trials.Game) -> dict[str, Any]:
    return {
        "table_data": stored_table.to_bytes(game.table),
        "prints": game.prints,
        "bot_error": game.problem and game.problem._asdict(),
    }
