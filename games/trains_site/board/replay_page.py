"""The context of trains_board/replay.html, which an app's own replay page extends."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict

from games.common.forms import number_up_to
from games.common.phrases import phrase, translated
from games.common.sharing import shared_url
from games.trains.events import Event
from games.trains.map import COLOURS, Map
from games.trains_site.board.board import board
from games.trains_site.board.replay import Frame, Replay

# These choose the frame. Every link keeps the rest of the query, such as the slide to go back to.
FRAME_KEYS = ("step", "turn", "ejected")


def replay_context(
    request: HttpRequest,
    game_map: Map,
    seats: Sequence[str],
    events: Sequence[Event],
    ending: str = "",
) -> dict[str, object]:
    """`ending` is the last sentence, for a game whose events do not tell who played a seat."""
    replay = Replay(game_map, seats, events)
    if ending:
        replay.frames[-1] = replay.frames[-1]._replace(sentence=ending)
    step, notice = _asked_step(replay, request.GET)
    kept_query = {name: request.GET[name] for name in request.GET if name not in FRAME_KEYS}
    context = stage_context(request, game_map, replay, step, request.path, kept_query)
    return context | {"notice": notice}


def stage_context(
    request: HttpRequest,
    game_map: Map,
    replay: Replay,
    step: int,
    path: str,
    kept_query: Mapping[str, object] = {},
) -> dict[str, object]:
    """For the partial `stage`, which another page may hold. `path` is the replay's own page."""
    frame = replay.frames[step]
    panels = [replay.panels[index] for index in frame.panels]
    owners = {owned: seat for seat, panel in enumerate(panels) for owned in panel.owned}
    return {
        "step": step,
        "last": len(replay.frames) - 1,
        "frame": frame,
        "players": _players(replay, frame),
        "kept_query": kept_query,
        "has_ejections": any(each.is_ejection for each in replay.frames),
        "links": _links(replay, step, kept_query),
        "own_page": "" if path == request.path else path,
        "address": shared_url(request, path),
        "map": board(request, game_map, owners, frame.highlighted, frame.marked),
        "replay": {"frames": [*map(_translated, replay.frames)], "panels": replay.panels},
    }


def _translated(frame: Frame) -> Frame:
    return frame._replace(label=translated(frame.label), sentence=translated(frame.sentence))


def _asked_step(replay: Replay, query: QueryDict) -> tuple[int, str]:
    """The step that a link asks for, or else step 0 and a notice that says why."""
    if "ejected" in query:
        if (step := replay.step_of_ejection(query.get("ejected", ""))) is None:
            return 0, phrase("Nobody of that name was ejected at this table.")
        return step, ""
    if "turn" in query:
        if (turn := number_up_to(query.get("turn", ""), replay.turns)) is None:
            return 0, phrase(
                "This game has no such turn: it ended after turn %(last)s.", last=replay.turns
            )
        return replay.step_of_turn(turn), ""
    if (step := number_up_to(query.get("step", "0"), len(replay.frames) - 1)) is None:
        return 0, phrase("This game has no such moment.")
    return step, ""


def _players(replay: Replay, frame: Frame) -> Iterator[dict[str, object]]:
    for name, index in zip(replay.seats, frame.panels, strict=True):
        panel = replay.panels[index]
        yield {
            "name": name,
            "panel": panel,
            "cards": zip(COLOURS, panel.cards, strict=True),
            "destinations": zip(replay.destinations.get(name, ()), panel.made, strict=False),
        }


def _links(replay: Replay, step: int, kept_query: Mapping[str, object]) -> dict[str, str]:
    """The queries of the controls that lead anywhere."""
    targets = {
        "previous": step - 1 if step else None,
        "next": step + 1 if step + 1 < len(replay.frames) else None,
        "acquisition": replay.frames[step].next_acquisition,
        "ejection": replay.frames[step].next_ejection,
    }
    rest = f"&{urlencode(kept_query)}" if kept_query else ""
    return {name: replay.frames[to].query + rest for name, to in targets.items() if to is not None}
