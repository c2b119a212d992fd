"""Earlier releases kept a fault only as two texts. They are read once, as the data is opened."""

import re
from functools import lru_cache
from typing import cast

from games.trains.events import Fault
from games.trains.map import COLOURS, Colour, Connection
from games.trains.wording import FOR_THE_RECORD, rule_broken, what_was_sent

NEED_A_CONNECTION = ("too few rails", "too few cards")  # to be put into words

_CONNECTION = re.compile(rf"(.+), ({'|'.join(COLOURS)}), length ([0-9]{{1,9}})")
_HELD = re.compile(r"had ([0-9]{1,6})\.")


@lru_cache(maxsize=256)  # Thousands of players may have made one mistake.
def from_words(sent: str, rule: str) -> Fault:
    """A fault that reads exactly so. If there is none, it keeps the words."""
    connection, held = _connection(sent), _HELD.search(rule)
    for code, sentence in FOR_THE_RECORD.items():
        if not rule.startswith(sentence.partition("%")[0]):
            continue
        fault = Fault(code, sent)
        if code in ("not on the map", "owned", *NEED_A_CONNECTION) and connection:
            fault = Fault(code, connection=connection, number=int(held[1]) if held else 0)
        elif code in NEED_A_CONNECTION:
            continue
        before, has_detail, after = sentence.partition("%(detail)s")
        if has_detail:
            fault = fault._replace(detail=rule.removeprefix(before).removesuffix(after))
        if (what_was_sent(fault), rule_broken(fault)) == (sent, rule):
            return fault
    return Fault("in words", sent, detail=rule)


def _connection(sent: str) -> Connection | None:
    """None too if a city's name has the dash in it, since the pair could then be read two ways."""
    found = _CONNECTION.fullmatch(sent)
    if not found or len(cities := found[1].split(" – ")) != 2:
        return None
    return Connection(cities[0], cities[1], int(found[3]), cast(Colour, found[2]))
