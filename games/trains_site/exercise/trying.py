"""Try: one game, to watch beside the code."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict
from msgspec import convert

from games.common.processes import Heartbeat
from games.sandbox import Source
from games.trains.plugins.sandbox import GAME_SECONDS
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.exercise import trials
from games.trains_site.exercise.forms import TryForm
from games.workshop.models import Bot
from games.workshop.trial import Options, Outcome, Trial


class Try(Trial):
    template = "trains_site/exercise/try.html"

    def form(self, bot: Bot, visitor: str, data: QueryDict | None) -> TryForm:
        return TryForm(bot, visitor, data)

    def step(
        self, source: Source, options: Options, so_far: Outcome | None, heartbeat: Heartbeat
    ) -> Outcome:
        game_map = stored_inputs.map_from_bytes(options["map"])
        # A try that was stored before there was a choice has none.
        chosen = options.get("opponents", trials.USUAL_OPPONENTS)
        opponents = convert(chosen, dict[str, Source | None])
        game = trials.in_a_child(
            trials.play, source, game_map, options["seed"], opponents, heartbeat=heartbeat
        )
        return outcome_of(game)

    def context(self, options: Options, outcome: Outcome) -> Mapping[str, Any]:
        if not outcome.data:
            return {}
        table = stored_table.from_bytes(outcome.data, moves=False)
        return {
            "scores": sorted(table.scores, key=lambda scored: -scored.total),
            "has_won": trials.YOU in table.winners,
            "is_tie": len(table.winners) > 1,
            "ejected_rivals": [
                each.player for each in table.ejections if each.player != trials.YOU
            ],
            "game_seconds": GAME_SECONDS,
        }


def outcome_of(game: trials.Game) -> Outcome:
    prints = {str(turn): text for turn, text in game.prints.items()}
    facts = {"prints": prints, "work": game.work}
    return Outcome(facts, stored_table.to_bytes(game.table), game.problem)
