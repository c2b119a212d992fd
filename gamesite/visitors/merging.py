"""Makes two visitors one."""

from collections.abc import Collection

from games.bulls_and_cows import merging as bulls_and_cows
from games.classrooms import merging as classrooms
from games.classrooms.models import Student
from games.common.live import presence
from games.common.models import Presence, RateLimitHit
from games.tic_tac_toe import merging as tic_tac_toe
from games.trains_site.maps import merging as maps
from games.trains_site.play import merging as trains
from gamesite.visitors.models import DeviceLink, RetiredId


def merge(old: str, new: str, kept: Collection[Student]) -> None:
    """Call it in a transaction. `kept` has the place to keep in each room where both have one."""
    classrooms.merge(old, new, kept)  # First, since a room decides what becomes of its games.
    bulls_and_cows.merge(old, new)
    tic_tac_toe.merge(old, new)
    trains.merge(old, new)
    maps.merge(old, new)
    for model in (DeviceLink, RateLimitHit):
        model.objects.filter(visitor=old).update(visitor=new)
    for place in Presence.objects.filter(visitor=old).values_list("place", flat=True):
        presence.check_in([presence.Visit(place, new)])
        presence.check_out(presence.Visit(place, old))
    RetiredId.add(old, successor=new)
