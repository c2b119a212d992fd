"""Try: the choice of an opponent and a mark, and the game as its pane shows it."""

import secrets
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.common.phrases import phrase
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.exercise.playing import play
from games.tic_tac_toe.rules import Board, Mark
from games.workshop.functions import in_child
from games.workshop.trial import Options, Outcome, Trial


class TryForm(forms.Form):
    opponent = forms.ChoiceField(
        label=gettext_lazy("Opponent"), required=False, initial=Level.MEDIUM.value
    )
    mark = forms.ChoiceField(
        label=gettext_lazy("You play"),
        required=False,
        choices=[("X", gettext_lazy("X, who starts")), ("O", "O")],
    )

    def __init__(self, bot: Any, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self._bot = bot
        saved = bot.versions.filter(is_saved=True).order_by("-number") if bot.is_stored else None
        numbers = [] if saved is None else saved.values_list("number", flat=True)
        self.fields["opponent"].choices = [  # type: ignore[attr-defined]
            *((level.value, phrase("Computer: %(level)s", level=level.label)) for level in Level),
            *(
                (str(number), phrase("Your version %(number)s", number=str(number)))
                for number in numbers
            ),
        ]

    def clean(self) -> dict[str, Any]:
        opponent = self.cleaned_data.get("opponent") or Level.MEDIUM.value
        options = {"mark": self.cleaned_data.get("mark") or "X", "seed": secrets.randbits(32)}
        if not opponent.isdecimal():
            return options | {"level": opponent}
        rival = self._bot.versions.get(number=opponent)
        return options | {"version": rival.number, "rival": rival.program.text}


class Try(Trial):
    template = "tic_tac_toe/exercise_try.html"

    def form(self, bot: Any, visitor: str, data: QueryDict | None) -> forms.Form:
        return TryForm(bot, data)

    def step(
        self, source: Source, options: Options, so_far: Outcome | None, heartbeat: Heartbeat
    ) -> Outcome:
        rival = options.get("rival")
        opponent = Level(options["level"]) if rival is None else Source(source.name, rival)
        mark = Mark(options["mark"])
        return in_child(play, source, mark, opponent, options["seed"], heartbeat=heartbeat)

    def context(self, options: Options, outcome: Outcome) -> Mapping[str, Any]:
        if not outcome.facts:
            return {}
        moves, calls = tuple(outcome.facts["moves"]), iter(outcome.facts["calls"])
        steps = []
        for count, cell in enumerate(moves):
            mark = Board(moves[:count]).turn
            call = next(calls) if mark == options["mark"] else None
            board = Board(moves[: count + 1])
            steps.append({"board": board, "mark": mark, "cell": cell - 1, "call": call})
        return {
            "game": Board(moves),
            "steps": steps,
            "failed_call": next(calls, None),
            "taken": outcome.problem.facts.get("cell") if outcome.problem else None,
            "printed": outcome.facts["printed"],
            "mark": options["mark"],
            "level": Level(options["level"]).label if "level" in options else None,
            "rival_number": options.get("version"),
        }
