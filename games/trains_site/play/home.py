"""What the home page needs to start a game of Trains."""

from django.utils import timezone

from games.common.matches import names
from games.common.pages import Request
from games.common.visitors import is_first_visit
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play.daily.statistics import Statistics
from games.trains_site.play.forms import DEFAULT_OPPONENTS


def summary(request: Request) -> dict[str, object]:
    card: dict[str, object] = {
        "map": EUROPE.map,
        "name": names.filled_in(request)["name"],
        "opponents": DEFAULT_OPPONENTS,
    }
    if is_first_visit(request):
        return card
    daily = Statistics(request.visitor, timezone.localdate())
    return card | {"streak": daily.streak.current, "has_played_today": daily.day in daily.results}
