"""One game of a tournament: its ranking, and its replay. Anyone with the link may see them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile
from urllib.parse import urlencode

from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from games.common.pages import Request, render_page
from games.common.sharing import shared_url
from games.tournaments.models import Table, Tournament
from games.tournaments.reel import Moment, Reel
from games.tournaments.scoresheet import scoresheet
from games.tournaments.templatetags.trains import drawing
from games.trains import manager, state
from games.trains.drawing import show_game
from games.trains.events import Ended, Scored
from games.trains.map import COLOURS, Connection, Map

MOMENT_KEYS = ("step", "turn", "ejected")  # Any other part of a query is the way back.


@require_safe
def table(request: Request, key: str, round: int, number: int) -> HttpResponse:  # noqa: A002
    tournament, table = _find(key, round, number)
    lines = scoresheet(table.played)
    scores = {line.name: line.scored for line in lines if line.scored}
    shown = scores.get(request.GET.get("player", "")) or next(iter(scores.values()), None)
    standings = tournament.standings.filter(name__in=table.played.seats)
    strategies = dict(standings.order_by().values_list("name", "strategy"))
    context = {
        "tournament": tournament,
        "table": table,
        "has_next": tournament.tables.filter(round=round, number=number + 1).exists(),
        "lines": [(line, strategies.get(line.name, "")) for line in lines],
        "shown": shown,
        "path": _cities_along(shown.longest_path) if shown else [],
        "map": _draw_ending(tournament.map, table.played, shown),
    }
    return render_page(request, "tournaments/table.html", "scores", context)


@require_safe
def replay(request: Request, key: str, round: int, number: int) -> HttpResponse:  # noqa: A002
    tournament, table = _find(key, round, number)
    reel = Reel(table.played, tournament.map)
    step, notice = _asked_step(reel, request.GET)
    moment = reel.moments[step]
    way_back = {name: request.GET[name] for name in request.GET if name not in MOMENT_KEYS}
    context = {
        "tournament": tournament,
        "table": table,
        "notice": notice,
        "step": step,
        "last": len(reel.moments) - 1,
        "moment": moment,
        "players": _players(table.played, reel, moment),
        "way_back": way_back,
        "links": _links(reel, step, way_back),
        "address": shared_url(request, request.path),
        "map": _draw_moment(tournament.map, reel, moment),
        "reel": {"moments": reel.moments, "holdings": reel.holdings},
    }
    return render(request, "tournaments/replay.html", context)


def _find(key: str, round_number: int, number: int) -> tuple[Tournament, Table]:
    tournament = get_object_or_404(Tournament, key=key)
    return tournament, get_object_or_404(tournament.tables, round=round_number, number=number)


def _asked_step(reel: Reel, query: QueryDict) -> tuple[int, str]:
    """The step that a link asks for, or else the first and the reason."""
    if "ejected" in query:
        if (step := reel.step_of_ejection(query.get("ejected", ""))) is None:
            return 0, "Nobody of that name went out at this table."
        return step, ""
    if "turn" in query:
        if (turn := _number(query.get("turn", ""), reel.turns)) is None:
            return 0, f"This game has no such turn: it ended after turn {reel.turns:,}."
        return reel.step_of_turn(turn), ""
    if (step := _number(query.get("step", "0"), len(reel.moments) - 1)) is None:
        return 0, "This game has no such moment."
    return step, ""


def _number(text: str, highest: int) -> int | None:
    try:
        return number if 0 <= (number := int(text)) <= highest else None
    except ValueError:
        return None


def _players(table: manager.Table, reel: Reel, moment: Moment) -> Iterator[dict[str, object]]:
    for name, index in zip(table.seats, moment.holdings, strict=True):
        holding = reel.holdings[index]
        yield {
            "name": name,
            "holding": holding,
            "cards": zip(COLOURS, holding.cards, strict=True),
            "destinations": zip(reel.destinations.get(name, ()), holding.made, strict=False),
        }


def _links(reel: Reel, step: int, way_back: Mapping[str, object]) -> dict[str, str]:
    """The queries of the controls that lead anywhere."""
    targets = {
        "previous": step - 1 if step else None,
        "next": step + 1 if step + 1 < len(reel.moments) else None,
        "acquisition": reel.moments[step].next_acquisition,
        "ejection": reel.moments[step].next_ejection,
    }
    rest = f"&{urlencode(way_back)}" if way_back else ""
    return {name: reel.moments[to].query + rest for name, to in targets.items() if to is not None}


def _cities_along(path: Sequence[Connection]) -> list[str]:
    ends = [{connection.first, connection.second} for connection in path]
    # The path starts at the end of its first connection that the second does not touch.
    cities = [min(ends[0].difference(*ends[1:2]))] if ends else []
    for pair in ends:
        cities += pair - {cities[-1]}
    return cities


def _final_owners(table: manager.Table) -> dict[Connection, int]:
    """As the game was scored, which is before anyone fails on hearing the result."""
    game = state.replay(takewhile(lambda event: not isinstance(event, Ended), table.events))
    return {owned: table.seats.index(seat.name) for seat in game.seats for owned in seat.acquired}


def _draw_ending(game_map: Map, table: manager.Table, shown: Scored | None) -> SafeString:
    indices = {connection: index for index, connection in enumerate(game_map.connections)}
    owners = {indices[owned]: seat for owned, seat in _final_owners(table).items()}
    path = [indices[connection] for connection in shown.longest_path] if shown else []
    ends = {city for each in shown.destinations for city in each.destination} if shown else set()
    marked = [index for index, city in enumerate(game_map.cities) if city.name in ends]
    return _draw(game_map, owners, path, marked)


def _draw_moment(game_map: Map, reel: Reel, moment: Moment) -> SafeString:
    owners = {
        owned: seat
        for seat, index in enumerate(moment.holdings)
        for owned in reel.holdings[index].owned
    }
    return _draw(game_map, owners, moment.highlighted, moment.marked)


def _draw(
    game_map: Map, owners: Mapping[int, int], highlighted: Collection[int], marked: Collection[int]
) -> SafeString:
    return mark_safe(show_game(drawing(game_map, "board"), owners, highlighted, marked))
