"""What the home page needs to start a game of Trains."""

from games.common.matches import names
from games.common.pages import Request
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play.forms import DEFAULT_OPPONENTS


def summary(request: Request) -> dict[str, object]:
    return {
        "map": EUROPE.map,
        "name": names.filled_in(request)["name"],
        "opponents": DEFAULT_OPPONENTS,
    }
