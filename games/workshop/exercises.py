from games.common import registry
from games.workshop.exercise import Exercise


def offered() -> dict[str, Exercise]:
    """By slug, in the order of the games."""
    return {each.slug: each for offer in registry.offers() for each in offer.exercises}
