"""What a class can play: the activities that the games offer."""

from typing import TYPE_CHECKING

from games.common import registry

if TYPE_CHECKING:
    from games.classrooms.activity import Activity


def by_slug() -> "dict[str, type[Activity]]":
    return {each.slug: each for offer in registry.offers() for each in offer.activities}
