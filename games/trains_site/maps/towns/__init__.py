"""Lists of towns. `rows` splits one, `columns` tells what is where, and `reading` reads it."""

from typing import NamedTuple


class Town(NamedTuple):
    name: str
    latitude: float
    longitude: float
