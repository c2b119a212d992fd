"""What the home page needs to start a game of Trains."""

from games.common.pages import Request
from games.common.visitors import remembered_name
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play.forms import DEFAULT_NAME, DEFAULT_OPPONENTS


def summary(request: Request) -> dict[str, object]:
    return {
        "map": EUROPE.map,
        "name": remembered_name(request) or DEFAULT_NAME,
        "opponents": DEFAULT_OPPONENTS,
    }
