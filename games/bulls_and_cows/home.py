"""What the home page says about one visitor's games."""

from typing import Any

from django.db.models import Avg, Count, Min, Q

from games.bulls_and_cows import history
from games.bulls_and_cows.models import Game
from games.common.history import ON_A_HOME_CARD, newest
from games.common.pages import Request
from games.common.visitors import is_first_visit


def summary(request: Request) -> dict[str, Any]:
    """What `bulls_and_cows/home_card.html` needs, as `bulls_and_cows`."""
    if is_first_visit(request):
        return {}
    return {
        "record": _record(request.visitor),
        "open": newest(history.sources(request.visitor, only_open=True), ON_A_HOME_CARD),
    }


def _record(visitor: str) -> str:
    games = Game.objects.filter(history.IS_OVER, visitor=visitor, puzzle__is_at_one_screen=False)
    totals = games.aggregate(
        finished=Count("pk"),
        wins=Count("cracked_in"),
        helped=Count("cracked_in", filter=~Q(helped_after=[])),
        best=Min("cracked_in"),
        average=Avg("cracked_in"),
    )
    parts = {
        "finished": "Cracked {wins} of {finished}",
        "helped": " ({helped} with help)",
        "wins": " · best {best} · average {average:.1f}",
    }
    return "".join(text.format(**totals) for count, text in parts.items() if totals[count])
