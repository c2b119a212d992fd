"""The first line of a record: what the tournament was called, and what it was played with."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.common.phrases import phrase
from games.common.text import safe_text
from games.trains.cards import Cards
from games.trains.input import Entrant
from games.trains.input.cards import read_cards
from games.trains.input.entrants import MIN_PLAYERS, too_few_players
from games.trains.input.limits import MAX_NAME_LENGTH, MAX_PLAYERS, SEEDS
from games.trains.input.maps import read_map
from games.trains.input.problems import MAX_LISTED, Report, unexpected
from games.trains.input.reader import Reader, Standard
from games.trains.map import Map
from games.trains.rules import RuleSet
from games.trains.storage.stored_table import Damaged, read_field

MAX_TEXT_LENGTH = 1000
MAX_TITLE_LENGTH = 100
MAX_STRATEGY_LENGTH = 100
MAX_RECORDED_NAME_LENGTH = MAX_NAME_LENGTH + 10  # with room for the suffix of a name that was taken


class Header(NamedTuple):
    title: str
    rules: RuleSet
    seed: int | None
    notices: tuple[str, ...]
    map: Map
    players: tuple[Entrant, ...]  # The strategies may be unknown here: plug-ins, or "remote".
    cards: Cards | None


def read_header(source: str, value: dict[str, Any]) -> tuple[Header, dict[str, str]]:
    """The header, and the names that it had to replace. Raises Damaged or BadInput."""
    seed = None if value.get("seed") is None else read_field(value, "seed", int)
    if seed is not None and seed not in SEEDS:
        raise Damaged(unexpected(seed, phrase("a seed that fits in 64 bits")), "seed")
    reader = Reader(Report(), source, Standard.FORGIVING)
    count = len(read_field(value, "players", list))
    if not reader.within_limit("players", count, MAX_PLAYERS):
        reader.report.accept(None)  # Refuses now, before any time is spent on them.
    given = read_field(value, "players", tuple[Entrant, ...])
    renamed = _safe_names([name for name, _ in given])
    players = tuple(
        Entrant(renamed.get(name, name), safe_text(strategy)[:MAX_STRATEGY_LENGTH])
        for name, strategy in given
    )
    game_map = read_map(reader, value.get("map"))
    _check_players(reader, players)
    has_deck = value.get("cards") is not None or seed is None
    cards = read_cards(reader, value.get("cards"), MIN_PLAYERS) if has_deck else None
    notices = read_field(value, "notices", tuple[str, ...])
    header = Header(
        title=safe_text(read_field(value, "title", str))[:MAX_TITLE_LENGTH],
        rules=read_field(value, "rules", RuleSet),
        seed=seed,
        notices=tuple(safe_text(notice[:MAX_TEXT_LENGTH]) for notice in notices[:MAX_LISTED]),
        map=reader.report.accept(game_map),
        players=players,
        cards=cards,
    )
    return header, renamed


def _safe_names(names: Sequence[str]) -> dict[str, str]:
    """A new name for each that has a control character. Names that differed still do."""
    taken = set(names)
    numbers: dict[str, int] = {}
    renamed: dict[str, str] = {}
    for name in names:
        new = stem = safe_text(name)
        if new != name:
            while new in taken:
                numbers[stem] = numbers.get(stem, 1) + 1
                new = f"{stem} {numbers[stem]}"
            taken.add(new)
            renamed[name] = new
    return renamed


def _check_players(reader: Reader, players: tuple[Entrant, ...]) -> None:
    if len(players) < MIN_PLAYERS:
        reader.refuse("players", too_few_players(len(players), MIN_PLAYERS))
    firsts: dict[str, int] = {}
    for index, (name, strategy) in enumerate(players):
        place = f"players[{index}]"
        if not 0 < len(name) <= MAX_RECORDED_NAME_LENGTH:
            what = phrase("a name of 1 to %(limit)s characters", limit=MAX_RECORDED_NAME_LENGTH)
            reader.expected(place, what, name)
        elif firsts.setdefault(name, index) != index:
            what = phrase("another name than that of %(place)s", place=f"players[{firsts[name]}]")
            reader.expected(place, what, name)
        if not strategy:
            reader.expected(place, phrase("the name of a strategy"), strategy)
