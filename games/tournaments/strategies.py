"""The strategies that this site offers: the built-in ones, and the plug-ins in its folder."""

from django.conf import settings

from games.trains import roster
from games.trains.input import BadInput

DEFAULT = "Hold-10"


def names() -> list[str]:
    return roster.strategy_names(folder())


def descriptions() -> dict[str, str]:
    plugins = folder()
    return {name: roster.describe(name, plugins) for name in roster.strategy_names(plugins)}


def folder() -> str | None:
    """None while it is unusable, so that one misnamed file does not take the site down."""
    return None if plugin_error() else settings.STRATEGIES_DIR


def plugin_error() -> str:
    try:
        roster.strategy_names(settings.STRATEGIES_DIR)
    except BadInput as error:
        return f"No plug-ins are on offer. {error}"
    return ""
