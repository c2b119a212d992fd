from django import template

from games.workshop.exercise import Exercise
from games.workshop.opponents.models import Opponent, can_play, game_models

register = template.Library()
register.filter(can_play)


@register.simple_tag
def bot_button(exercise: Exercise) -> str:
    """Empty for an exercise that is no game."""
    model = game_models().get(exercise.slug)
    return model.bot_button if model else ""


@register.simple_tag
def links_to_bot(visitor: str, exercise: Exercise) -> list[Opponent]:
    return list(Opponent.links(visitor).filter(exercise_slug=exercise.slug).order_by("created"))
