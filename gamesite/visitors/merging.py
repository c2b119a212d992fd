"""Makes two visitors one."""

from collections.abc import Collection

from games.classrooms import visitors as classrooms
from games.classrooms.models import Student
from games.common import registry
from games.common.live import presence
from games.common.live.models import Presence
from games.common.models import RateLimitHit
from gamesite.visitors.models import DeviceLink, RetiredId


def merge(old: str, new: str, kept: Collection[Student]) -> None:
    """Call it in a transaction. `kept` has the place to keep in each room where both have one."""
    classrooms.merge(old, new, kept)  # First, since a room decides what becomes of its games.
    for data in registry.visitor_data():
        data.merge(old, new)
    for model in (DeviceLink, RateLimitHit):
        model.objects.filter(visitor=old).update(visitor=new)
    for place in Presence.objects.filter(visitor=old).values_list("place", flat=True):
        presence.check_in([presence.Visit(place, new)])
        presence.check_out(presence.Visit(place, old))
    RetiredId.add(old, successor=new)
