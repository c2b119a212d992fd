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
from games.trains_site.contests.models import SWITCHED_OFF, ContestsDisabled, Run, State, Version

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
        finish(
            waiting,
            **(
                {"system_error": SWITCHED_OFF}
                if ContestsDisabled.objects.exists()
                else _do(waiting)
            ),
        )
    except (OperationalError, InterfaceError):
        raise  # The job tries again when the database is back.
    except (Exception, OurFault):
        logger.exception("Run %s failed.", key)
        finish(waiting, system_error=OUR_FAULT)


def finish(run: Run, **fields: Any) -> None:
    fields |= {"is_ready": True, "changed": timezone.now()}
    if run.kind != Run.Kind.CHECK:
        run.fill_in(**fields)
        return
    if system_error := fields.get("system_error"):
        state, error = State.UNCHECKED, system_error
    elif found := fields.get("bot_error"):
        state, error = State.REFUSED, found["text"]
    else:
        state, error = State.ACCEPTED, ""
    # The projector shows who has an entry. It is refused if the room has just gone.
    with suppress(Refusal, ObjectDoesNotExist), run.bot.student.room.changing():
        checked = Version.objects.filter(run=run.pk, state=State.CHECKING)
        checked.update(state=state, error=error)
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
    bot_error = game.problem and game.problem._asdict()
    return {
        "table_data": stored_table.to_bytes(game.table),
        "prints": game.prints,
        "bot_error": bot_error,
    }


def _progress_of(run: Run) -> Callable[[int], None]:
    due = time.monotonic() + PROGRESS_SECONDS

    def tell(deal: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            run.fill_in(stage=f"Playing deal {deal} of {trials.MEASURED_DEALS}…")
            due = time.monotonic() + PROGRESS_SECONDS

    return tell
