"""What differs between the formats on the pages that they share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from django.http import HttpResponse

from games.common.pages import Request
from games.trains_site.tournaments.knockout.views import downloads, results, slides
from games.trains_site.tournaments.league import slides as league_slides
from games.trains_site.tournaments.league import views as league
from games.trains_site.tournaments.models import Export, Format, Tournament


class Views(NamedTuple):
    """Each takes a tournament that has finished."""

    result: Callable[[Request, Tournament], HttpResponse]
    slide: Callable[[Request, Tournament], Mapping[str, Any]]
    standings_file: Callable[[Request, Tournament], HttpResponse]


VIEWS: dict[str, Views] = {
    Format.KNOCK_OUT: Views(
        results.rankings, slides.slide, partial(downloads.export, kind=Export.Kind.STANDINGS)
    ),
    Format.LEAGUE: Views(league.table, league_slides.slide, league.standings_file),
}
