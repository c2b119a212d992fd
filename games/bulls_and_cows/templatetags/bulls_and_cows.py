from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse

from games.bulls_and_cows import picture, positions
from games.bulls_and_cows.information import secrets_left
from games.bulls_and_cows.rules import Turn
from games.common.phrases import number, phrase, translated

if TYPE_CHECKING:
    from games.bulls_and_cows.secrets_left import SecretsLeft

FEW_SECRETS = 12  # So few are easy to miss, so they are ringed and named.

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
        "every_secret": _every_secret(),
        "lit": picture.path(indexes),
        "rings": [picture.place(index) for index in indexes] if are_few else [],
        "codes": secrets.codes() if are_few else [],
    }


@cache
def _every_secret() -> str:
    return picture.path(secrets_left([]).indexes.tolist())


@register.simple_tag
def explore_url(position: Sequence[Turn], guess: str = "") -> str:
    fields = {"position": positions.write(position), "guess": guess}
    query = urlencode({name: text for name, text in fields.items() if text}, safe=":,")
    return f"{reverse('bulls_and_cows:explore')}?{query}".removesuffix("?")


@register.filter
def percent(skill: float) -> str:
    """Rounded down, so that only full skill is 100%."""
    return phrase("%(number)s%%", number=int(100 * skill))


@register.filter
def signed(bits: float) -> str:
    return translated(number(bits, "+z.1f")).replace("-", "\N{MINUS SIGN}")
