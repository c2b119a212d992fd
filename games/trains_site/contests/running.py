"""The worker's side of a run."""

from typing import Any

from msgspec import to_builtins

from games.trains.plugins.sandbox import Code
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.contests import trials
from games.trains_site.contests.models import SWITCHED_OFF, ContestsDisabled, Run, State, Version
from games.trains_site.tournaments.strategies import build_sandbox


def run(key: str) -> None:
    Run.work_on(_run, key=key)


def _run(run: Run) -> None:
    if ContestsDisabled.objects.exists():
        run.fail(SWITCHED_OFF)
    else:
        run.finish(**_do(run))


def _do(run: Run) -> dict[str, Any]:
    game_map = stored_inputs.map_from_bytes(run.map_data)
    build_sandbox(run, [Code.of(run.source)])
    if run.kind == Run.Kind.CHECK:
        return _fields(trials.check(run.source, game_map))
    game = trials.play(run.source, game_map, run.seed)
    if run.kind == Run.Kind.TRY or game.problem:  # A bot that cannot play one game needs no league.
        return _fields(game)
    passed = Version.objects.filter(bot=run.bot_id, state=State.ACCEPTED)
    earlier = {str(each): each.source for each in passed.exclude(source=run.source)[:1]}
    pulse, total = run.pulse(), trials.MEASURED_DEALS

    def report(done: int) -> None:
        pulse(done=done, total=total, stage=f"Playing deal {done} of {total}…")

    measured = trials.measure(run.source, earlier, game_map, run.seed, report)
    return {"measured": to_builtins(measured)}


def _fields(game: trials.Game | None) -> dict[str, Any]:
    if game is None:
        return {}
    return {
        "table_data": stored_table.to_bytes(game.table),
        "prints": game.prints,
        "bot_error": game.problem and game.problem._asdict(),
    }
