"""The worker's side of a run."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from msgspec import to_builtins

from games.common.refusal import Refusal
from games.trains.player import OurFault
from games.trains.plugins.sandbox import building
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.contests import trials
from games.trains_site.contests.models import SWITCHED_OFF, Run, State, Switch, Version

OUR_FAULT = "The sandbox failed, which is our fault and not your bot’s. Please try again."
PLAYING = "Playing…"
PROGRESS_SECONDS = 0.5

logger = logging.getLogger(__name__)


def run(key: str) -> None:
    unfinished = Run.objects.filter(key=key, is_ready=False)
    unfinished.update(stage=PLAYING)  # From now on, no later run takes its place.
    if not (waiting := unfinished.first()):
        return
    try:
        finish(waiting, **({"failure": SWITCHED_OFF} if Switch.is_off() else _do(waiting)))
    except (OperationalError, InterfaceError):
        raise  # The job tries again when the database is back.
    except (Exception, OurFault):
        logger.exception("Run %s failed.", key)
        finish(waiting, failure=OUR_FAULT)


def finish(run: Run, **fields: Any) -> None:
    fields |= {"is_ready": True, "changed": timezone.now()}
    if run.kind != Run.Kind.CHECK:
        run.fill_in(**fields)
        return
    if failure := fields.get("failure"):
        state, problem = State.UNCHECKED, failure
    elif found := fields.get("problem"):
        state, problem = State.REFUSED, found["text"]
    else:
        state, problem = State.ACCEPTED, ""
    # The projector shows who has an entry. It is refused if the room has just gone.
    with suppress(Refusal, ObjectDoesNotExist), run.bot.student.room.changing():
        checked = Version.objects.filter(run=run.pk, state=State.CHECKING)
        checked.update(state=state, problem=problem)
        run.fill_in(**fields)


def _do(run: Run) -> dict[str, Any]:
    building.component(progress=lambda step: run.fill_in(stage=step))
    game_map = stored_inputs.map_from_bytes(run.map_data)
    if run.kind == Run.Kind.CHECK:
        return _fields(trials.check(run.source, game_map))
    game = trials.play(run.source, game_map, run.seed)
    if run.kind == Run.Kind.TRY or game.problem:  # A bot that cannot play one game needs no league.
        return _fields(game)
    passed = Version.objects.filter(bot=run.bot_id, state=State.ACCEPTED)
    earlier = {str(each): each.source for each in passed.exclude(source=run.source)[:1]}
    measured = trials.measure(run.source, earlier, game_map, run.seed, _progress_of(run))
    return {"measured": to_builtins(measured)}


def _fields(game: trials.Game | None) -> dict[str, Any]:
    if game is None:
        return {}
    problem = game.problem and game.problem._asdict()
    return {
        "table_data": stored_table.to_bytes(game.table),
        "prints": game.prints,
        "problem": problem,
    }


def _progress_of(run: Run) -> Callable[[int], None]:
    due = time.monotonic() + PROGRESS_SECONDS

    def tell(deal: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            run.fill_in(stage=f"Playing deal {deal} of {trials.MEASURED_DEALS}…")
            due = time.monotonic() + PROGRESS_SECONDS

    return tell
