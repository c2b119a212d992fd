"""SmartGuy, who suggests what to guess next and can say why."""

from games.bulls_and_cows.smart_guy.adviser import (
    Advice,
    InvalidAnswer,
    NoSecretFits,
    SmartGuy,
    remaining_secrets,
)

__all__ = ["Advice", "InvalidAnswer", "NoSecretFits", "SmartGuy", "remaining_secrets"]
