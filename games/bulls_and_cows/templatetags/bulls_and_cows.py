from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django import template

from games.bulls_and_cows import picture
from games.bulls_and_cows.information import secrets_left
from games.bulls_and_cows.rules import Turn

if TYPE_CHECKING:
    from games.bulls_and_cows.secrets_left import SecretsLeft

FEW_SECRETS = 12  # So few are easy to miss, so they are ringed and named.
EVERY_SECRET = picture.path(range(5040))

register = template.Library()


@register.inclusion_tag("bulls_and_cows/secrets_picture.html")
def secrets_picture(history: Sequence[Turn]) -> dict[str, Any]:
    """All the secrets, with those that fit the answers lit. The page needs secrets.css."""
    return picture_of(secrets_left(history))


@register.inclusion_tag("bulls_and_cows/secrets_picture.html")
def picture_of(secrets: "SecretsLeft") -> dict[str, Any]:
    indexes = secrets.indexes.tolist()
    are_few = len(secrets) <= FEW_SECRETS
    return {
        "count": len(secrets),
        "every_secret": EVERY_SECRET,
        "lit": picture.path(indexes),
        "rings": [picture.place(index) for index in indexes] if are_few else [],
        "codes": secrets.codes() if are_few else [],
    }
