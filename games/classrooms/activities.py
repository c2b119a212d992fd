"""Finds a room's activities among those that the games offer. A row holds only their slugs."""

from typing import Any

from games.classrooms.activity import Activity
from games.classrooms.models import Room
from games.common import registry
from games.common.live.signals import signal


def by_slug() -> dict[str, type[Activity]]:
    return {each.slug: each for offer in registry.offers() for each in offer.activities}


def activity_of(room: Room, slug: str = "") -> Activity:
    """That of the room's latest round, unless `slug` names another. With neither, the first."""
    offered = by_slug()
    return offered[slug or room.activity_slug or next(iter(offered))](room)


def played(room: Room) -> list[Activity]:
    """In the order of their first rounds. Before any round, the room's own."""
    slugs = room.rounds.order_by("number").values_list("activity_slug", flat=True)
    return [activity_of(room, slug) for slug in dict.fromkeys(slugs)] or [activity_of(room)]


def live_round(room: Room) -> int | None:
    """The number of the round that is going on."""
    return room.round_number if room.is_playing else None


def close_room(instance: Room, **details: Any) -> None:
    """Receives `pre_delete`, so that it holds however a room is deleted."""
    signal(instance.topic)


def delete_rooms_with_no_teacher(**details: Any) -> None:
    """Receives an account's `post_delete`, so that it holds however the account is deleted."""
    Room.objects.filter(teachers=None).delete()
