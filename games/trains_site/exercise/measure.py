"""Measure, as the workshop runs and shows it: whether the editor's text is better than a rival."""

from collections.abc import Mapping
from typing import Any, cast

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy
from msgspec import convert, msgpack, to_builtins

from games.common.phrases import joined, number
from games.common.processes import Heartbeat
from games.sandbox import Source
from games.trains.league.paired import GAP_THAT_MATTERS, Gap
from games.trains.league.rounding import rounded
from games.trains.league.totals import PARTS
from games.trains.storage import stored_inputs
from games.trains_site.exercise import errors, measuring, trials
from games.trains_site.exercise.figures import MAX_DEALS, MAX_MINUTES, SCORED_DEALS, Figures, Sums
from games.trains_site.exercise.forms import DEFAULT_MAP, MapField
from games.trains_site.exercise.trying import outcome_of
from games.trains_site.maps import choices
from games.trains_site.maps.advice import too_small_for
from games.workshop.models import Bot, Version, version_name
from games.workshop.trial import Options, Outcome, Trial

FIRST_RIVAL = "Planner"
CHART_REACH = 0.5  # The chart shows gaps up to this, either way.


class MeasureForm(forms.Form):
    rival = forms.ChoiceField(
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy("That version is no longer kept. Choose another rival.")
        },
    )

    def __init__(self, bot: Bot, visitor: str, data: QueryDict | None) -> None:
        super().__init__(data)
        self._bot = bot
        self.fields["measure_map"] = map_field = MapField(bot)  # Try's is sent with it.
        map_field.offer(visitor, None)
        cast(forms.ChoiceField, self.fields["rival"]).choices = [
            ("", gettext("Last working version")),
            *((name, name) for name in trials.HOUSE_BOTS),
            *((each.number, str(each)) for each in bot.versions.only("bot", "number")),
        ]

    def clean(self) -> dict[str, Any]:
        """The rival's text is copied, since its version may be dropped meanwhile."""
        if self.errors:
            return {}
        choice, game_map = self.cleaned_data["rival"], self.cleaned_data["measure_map"]
        if problem := too_small_for(len(trials.HOUSE) + 1, game_map):
            raise forms.ValidationError(problem)
        if choice.isdigit():
            version = self._bot.versions.filter(number=choice).first()
        else:
            version = None if choice else _last_working(self._bot)
        return {
            "map": stored_inputs.to_bytes(game_map),
            "is_scored": game_map == choices.find(DEFAULT_MAP),  # Other maps give other scores.
            "rival": version.program if version else choice or FIRST_RIVAL,
            "version": version and version.number,
        }


def _last_working(bot: Bot) -> Version | None:
    """Every typo that was tried is a version too, and beating one of those says nothing."""
    ran = [run.version_id for run in bot.runs.all() if run.outcome and not run.outcome.problem]
    has_worked = Q(has_passed=True) | Q(score__isnull=False) | Q(pk__in=ran)
    return bot.versions.filter(has_worked).exclude(source=bot.draft).first()


class Measure(Trial):
    template = "trains_site/exercise/measure.html"

    def form(self, bot: Bot, visitor: str, data: QueryDict | None) -> MeasureForm:
        return MeasureForm(bot, visitor, data)

    def step(
        self, source: Source, options: Options, so_far: Outcome | None, heartbeat: Heartbeat
    ) -> Outcome:
        figures, games = trials.in_a_child(
            measuring.play_slice,
            source,
            convert(options["rival"], Source) if options["version"] else options["rival"],
            stored_inputs.map_from_bytes(options["map"]),
            _figures(so_far) if so_far else Figures(),
            measuring.SLICE_SECONDS,
            heartbeat=heartbeat,
        )
        kept = games_to_watch(so_far) if so_far else {}
        kept |= {deal: outcome_of(game) for deal, game in games.items()}
        has_score = options["is_scored"] and figures.score is not None
        return Outcome(
            facts=to_builtins(figures, str_keys=True),
            data=msgpack.encode({deal: kept[deal] for deal in figures.deals_to_watch}),
            problem=figures.crashes[0].problem if figures.crashes else None,
            score={"share": figures.score} if has_score else None,
            is_final=figures.ending is not None,
        )

    def context(self, options: Options, outcome: Outcome) -> Mapping[str, Any]:
        figures = _figures(outcome)
        context = {
            "figures": figures,
            "rival": version_name(options["version"]) if options["version"] else options["rival"],
            "crashes": [(crash, errors.say(crash.problem)) for crash in figures.crashes],
            "scored_deals": SCORED_DEALS,
            "max_deals": MAX_DEALS,
            "max_minutes": MAX_MINUTES,
            "gap_that_matters": round(100 * GAP_THAT_MATTERS),
        }
        if not figures.deals:
            return context
        gap = figures.gap
        yours, rival = (_means(sums, figures.deals) for sums in (figures.yours, figures.rival))
        return context | {
            "answer": gap.answer,
            "gap": {name: _signed(100 * value) for name, value in gap._asdict().items()},
            "chart": _chart(gap),
            "rows": {name: _row(yours[name], rival[name]) for name in yours},
        }


def games_to_watch(outcome: Outcome) -> dict[int, Outcome]:
    """By deal, each as a try would have left it."""
    return msgpack.decode(outcome.data, type=dict[int, Outcome])


def _figures(outcome: Outcome) -> Figures:
    return convert(outcome.facts, Figures, str_keys=True)


def _means(sums: Sums, deals: int) -> dict[str, float]:
    names = ("track", "made", "missed", "longest_path", "points")
    score = 100 * sums.parts / (PARTS * deals)
    return {"score": score} | {name: getattr(sums, name) / deals for name in names}


def _row(yours: float, rival: float) -> dict[str, str]:
    return {
        "yours": _signed(yours, plus=""),
        "rival": _signed(rival, plus=""),
        "gap": _signed(yours - rival),
    }


def _signed(value: float, plus: str = "+") -> str:
    shown = float(rounded(value, 1))
    sign = plus if shown > 0 else "\N{MINUS SIGN}" if shown else ""
    return joined("", [sign, number(abs(shown), ".1f")])


def _chart(gap: Gap) -> dict[str, str]:
    """How far across each mark is."""
    marks = gap._asdict() | {"small_loss": -GAP_THAT_MATTERS, "small_gain": GAP_THAT_MATTERS}
    return {
        name: f"{min(max(0.5 + value / (2 * CHART_REACH), 0), 1):.1%}"
        for name, value in marks.items()
    }
