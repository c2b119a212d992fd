from django import template

from games.common.phrases import phrase
from games.trains.events import FaultKind
from games.trains.league.rounding import percent
from games.trains.narration import narrate_stop
from games.trains_site.tournaments.access import may_download
from games.trains_site.tournaments.knockout.scoresheet import scoresheet
from games.trains_site.tournaments.models import Tournament
from games.trains_site.tournaments.strategies import strategy_name

FAULT_KINDS: dict[FaultKind, str] = {
    "illegal move": phrase("illegal move"),
    "invalid answer": phrase("invalid answer"),
    "crash": phrase("crash"),
    "time-out": phrase("time-out"),
}

register = template.Library()
for function in (
    may_download,
    narrate_stop,
    percent,
    scoresheet,
    strategy_name,
    Tournament.player_url,
):
    register.filter(function.__name__, function)


@register.filter
def fault_kind(kind: FaultKind) -> str:
    return FAULT_KINDS[kind]


@register.filter
def svg_percent(share: float) -> str:
    """A length, which is written the same in every language."""
    return f"{share:.2%}"
