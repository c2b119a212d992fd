"""The strategies that this site offers: the house's, and the plug-ins in its folder."""

from django.conf import settings

from games.trains import roster


def names() -> list[str]:
    return roster.strategy_names(settings.STRATEGIES_DIR)


def descriptions() -> dict[str, str]:
    return {name: roster.describe(name, settings.STRATEGIES_DIR) for name in names()}
