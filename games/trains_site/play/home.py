"""What the home page shows of a visitor's games of Trains."""

from games.common.history import ON_A_HOME_CARD, newest
from games.common.pages import Request
from games.common.visitors import is_first_visit, remembered_name
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play import history
from games.trains_site.play.forms import DEFAULT_NAME, DEFAULT_OPPONENTS


def summary(request: Request) -> dict[str, object]:
    """What `trains_site/play/home_card.html` needs, as `trains`."""
    sources = [] if is_first_visit(request) else history.sources(request.visitor, only_open=True)
    return {
        "map": EUROPE.map,
        "name": remembered_name(request) or DEFAULT_NAME,
        "opponents": DEFAULT_OPPONENTS,
        "open": newest(sources, ON_A_HOME_CARD),
    }
