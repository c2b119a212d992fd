"""The replay of a try, with what the bot saw and printed. For its author and their teacher."""

from typing import cast

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.common.pages import Request
from games.trains.manager import Table
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.board.replay_page import replay_context
from games.trains_site.exercise import trials
from games.trains_site.exercise.measure import games_to_watch
from games.trains_site.exercise.names import with_names
from games.workshop.access import visible_runs
from games.workshop.models import Run
from games.workshop.trial import Outcome


@require_safe
@never_cache
def replay(request: Request, key: str) -> HttpResponse:
    run = get_object_or_404(visible_runs(request), key=key, kind=Run.Kind.TRY)
    if not (run.outcome and run.outcome.data):
        raise Http404
    return render_replay(request, run, run.outcome)


@require_safe
@never_cache
def measured_deal(request: Request, key: str, deal: int) -> HttpResponse:
    run = get_object_or_404(visible_runs(request), key=key, kind=Run.Kind.MEASURE)
    if not (game := run.outcome and games_to_watch(run.outcome).get(deal)):
        raise Http404
    return render_replay(request, run, game)


def render_replay(request: Request, run: Run, game: Outcome) -> HttpResponse:
    """`game` is from `trying.outcome_of`, and was played on the map in the run's options."""
    game_map = stored_inputs.map_from_bytes(run.options["map"])
    table = with_names(stored_table.from_bytes(game.data))
    context = replay_context(request, game_map, table.seats, table.events)
    context |= turns_context(table, game, cast(int, context["step"]))
    return render(request, "trains_site/exercise/replay.html", context | {"run": run})


def turns_context(table: Table, game: Outcome, step: int) -> dict[str, object]:
    turns, prints = trials.turns_of(table), game.facts["prints"]
    return {
        "turns": [(turn, prints.get(str(turn.number))) for turn in turns],
        "current": max(turn.step for turn in turns if turn.step <= step),
        "next_turn": next((turn.step for turn in turns if turn.step > step), 0),
    }
